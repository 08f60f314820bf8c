//! What every twist in the registry must get right.

use std::collections::HashSet;

use crate::engine::twists::{Mode, SHELVES, Twist, TwistSet};
use crate::engine::{Param, Params, Random, Setup, Status};
use crate::testing::setup;

#[test]
fn ids_run_on_from_0_and_names_are_unique() {
    assert!(Twist::all().all(|twist| Param::all().any(|param| param == Param::Twist(twist))));
    for param in Param::all() {
        assert_eq!(Param::named(param.name()), Some(param));
        assert!(!["seed", "player", "daily"].contains(&param.name()));
    }
}

#[test]
fn each_kind_of_piece_has_a_mark_of_its_own_and_a_style() {
    let styles = concat!(
        include_str!("../../../style/board/fixtures.css"),
        include_str!("../../../style/board/pieces.css")
    );
    let drawings = include_str!("../../../assets/sprites/pieces.svg");
    let mut marks: HashSet<char> = ".*:-URDL^>v<".chars().collect();
    for kind in Twist::all().flat_map(|twist| twist.pieces) {
        assert!(marks.insert(kind.mark), "{kind:?}");
        let has_style = [format!(".{}::", kind.name), format!("=\"{}\"", kind.name)]
            .iter()
            .any(|it| styles.contains(it));
        let is_drawn = drawings.contains(&format!("\"piece-{}\"", kind.name));
        // `Night` draws every light, as a hole in the dark.
        let is_light = kind.role == crate::engine::Role::Light;
        assert!(has_style || is_drawn || is_light, "{kind:?}");
    }
}

/// A piece has its kind's name as a class, so it would take that control's looks and presses.
#[test]
fn no_kind_of_piece_is_named_like_a_class_off_the_board() {
    let words = include_str!("../../../index.html").split('"');
    for sheet in words.filter(|word| word.ends_with(".css")) {
        if sheet.ends_with("fixtures.css") || sheet.ends_with("pieces.css") {
            continue;
        }
        let styles =
            std::fs::read_to_string(format!("{}/{sheet}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let ends_name = |c: char| !c.is_alphanumeric() && c != '-';
        let classes: HashSet<_> =
            styles.split('.').filter_map(|rest| rest.split(ends_name).next()).collect();
        for kind in Twist::all().flat_map(|twist| twist.pieces) {
            assert!(!classes.contains(kind.name), "{kind:?} in {sheet:?}");
        }
    }
}

#[test]
fn each_twist_but_the_mazes_is_on_one_shelf_and_no_shelf_has_over_six_tiles() {
    let shelved = || SHELVES.iter().flat_map(|shelf| shelf.twists);
    for twist in Twist::all() {
        let count = shelved().filter(|it| **it == twist).count();
        assert_eq!(count, usize::from(twist.name != "maze"), "{twist:?}");
    }
    assert!(SHELVES.iter().all(|shelf| shelf.modes().count() <= 6));
}

#[test]
fn each_mode_is_playable_and_goes_by_a_name_of_its_own() {
    let mut names = HashSet::new();
    for mode in Mode::all() {
        let params = *setup(mode.query).params();
        let name = mode.title(params.goal).to_string();
        assert_eq!(params.describe().to_string(), name);
        assert!(names.insert(name), "{}", mode.id);
    }
}

#[test]
fn each_picture_is_a_game_in_which_every_move_was_made() {
    for Mode { id, picture, .. } in Mode::all() {
        let game = picture.game();
        assert_eq!(game.setup(), setup(picture.query), "{id}");
        assert_eq!((game.status(), game.steps()), (Status::Playing, picture.moves.len() as u32));
    }
}

#[test]
fn any_other_setup_is_named_after_the_nearest_mode() {
    for (query, words) in [
        ("size=15&speed=gentle&walls=off", "Classic · No walls"),
        ("size=12", "Arcade · 12×12"),
        ("peaceful=on", "Peaceful · 20×20 · Levels"),
        ("size=15&speed=fast&goal=30", "Sprint 30 · Fast"),
        ("size=15&speed=gentle&foods=5", "Classic · Foods at once 5"),
    ] {
        assert_eq!(setup(query).params().describe(), words);
    }
}

#[test]
fn a_pair_that_does_not_combine_is_refused_by_both_names() {
    let error = "drift=on&shields=on".parse::<Setup>().unwrap_err();
    assert_eq!(error.to_string(), "“drift” and “shields” do not combine: turn one of them off.");
}

#[test]
fn surprises_are_playable_and_varied_and_take_in_every_twist_but_peace() {
    let sets: Vec<_> = (0..300).map(|seed| TwistSet::surprise(Random::new(seed))).collect();
    for &twists in &sets {
        assert!((2..=3).contains(&twists.iter().count()), "{twists:?}");
        assert!(Setup::new(Params { twists, ..Mode::BASICS[0].params() }).is_ok(), "{twists:?}");
    }
    let unused: Vec<_> =
        Twist::switches().filter(|it| !sets.iter().any(|set| set.has(it))).collect();
    assert_eq!(format!("{unused:?}"), "[peaceful]");
    assert!(sets.iter().map(|set| format!("{set:?}")).collect::<HashSet<_>>().len() > 100);
}
