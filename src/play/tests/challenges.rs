//! Stages and puzzles in a session: their links, stars and retries.

use crate::engine::{Direction, Status};
use crate::journey::{Challenge, Hint};
use crate::play::{Command, Destination, State};
use crate::testing::page::{Page, visit};
use crate::testing::rows;
use crate::testing::words::in_chinese;
use crate::testing::world::World;

fn turns(letters: &str) -> Vec<Direction> {
    let turn =
        |letter| Direction::ALL.into_iter().find(|it| it.name().starts_with(letter)).unwrap();
    letters.chars().map(turn).collect()
}

fn win_first_stage(page: &mut Page) {
    let [_, letters] = rows(include_str!("../../../assets/stages/solutions.txt")).next().unwrap();
    turns(letters).into_iter().for_each(|turn| _ = page.press(&[turn]).ticks(1));
    assert_eq!(page.finish().game().status(), Status::Won);
}

fn follow_hints(page: &mut Page) {
    for _ in 0..100 {
        let Some(hint) = page.send(Command::Hint).hint() else { break };
        page.send(if let Hint::Go(turn) = hint { Command::Steer(0, turn) } else { Command::Undo });
    }
    assert_eq!(page.game().status(), Status::Won);
}

fn stored_stars(world: &World, challenge: Challenge) -> u8 {
    world.profile_store().profile().records.stars(challenge)
}

#[test]
fn a_link_opens_any_stage_and_names_the_range_if_there_is_none() {
    assert_eq!(
        visit("?Stage=40).").summary().occasion.progress().unwrap().challenge,
        Challenge::Stage(40)
    );
    let message = |link| visit(link).notices()[0].message();
    assert_eq!(message("?stage=41"), "“stage” must be a whole number from 1 to 40.");
    assert_eq!(message("?puzzle=0"), "“puzzle” must be a whole number from 1 to 16.");
}

#[test]
fn after_a_win_a_retry_races_it_and_the_middle_key_goes_on() {
    let mut page = visit("?stage=1");
    win_first_stage(&mut page);
    assert_eq!(stored_stars(&page.world, Challenge::Stage(1)), 3);
    page.send(Command::Restart);
    assert_eq!((page.state(), page.summary().race.is_some()), (State::Ready, true));
    win_first_stage(&mut page);
    page.send(Command::Primary);
    assert_eq!(page.session.new_address().as_deref(), Some("?stage=2"));
    assert_eq!(page.world.open("").summary().occasion.progress(), None);
}

#[test]
fn a_stage_s_replay_plays_anywhere_and_racing_it_is_an_attempt() {
    let mut page = visit("?stage=1");
    win_first_stage(&mut page);
    let mut friend = visit(&format!("#replay={}", page.recording()));
    assert_eq!(friend.finish().summary().name(), "Stage 1 · First bites");
    assert_eq!(stored_stars(&friend.world, Challenge::Stage(1)), 0);
    win_first_stage(friend.go(Destination::Race(page.recording().into())));
    assert_eq!(stored_stars(&friend.world, Challenge::Stage(1)), 3);
}

#[test]
fn a_hint_says_the_next_move_or_to_undo_and_a_puzzle_forgives_undos() {
    let mut page = visit("?puzzle=3");
    assert_eq!(page.press(&turns("ru")).send(Command::Hint).hint(), Some(Hint::Undo));
    follow_hints(&mut page);
    let record = &page.stored_records()[0];
    assert_eq!((record.setup.as_str(), record.stars, record.best), ("puzzle=3", 3, 2));
    assert_eq!(visit("?speed=step").send(Command::Hint).hint(), None);
}

#[test]
fn stars_merge_between_tabs_and_on_import_and_never_fall() {
    let world = World::default();
    let (mut one, mut other) = (world.open("?puzzle=2"), world.open("?stage=1"));
    follow_hints(&mut one);
    win_first_stage(&mut other);
    other.send(Command::Restart).press(&[Direction::Up]).finish();
    let mut elsewhere = visit("");
    elsewhere.open_file(&other.session.store_mut().export()).unwrap();
    for world in [&world, &elsewhere.world] {
        assert_eq!(
            [Challenge::Stage(1), Challenge::Puzzle(2)].map(|it| stored_stars(world, it)),
            [3, 3]
        );
    }
}

#[test]
fn a_replay_from_release_461bd90_is_of_its_stage_in_every_language() {
    let code =
        "21000043JABocwH2PHgAAAAAAAAAGNNKYbBio0MpA3tjIQN7C1hIv_BAQUYQIOIEGFoahhAWgKo323ca95f";
    let page = visit(&format!("#replay={code}"));
    assert_eq!(page.game().setup().map().unwrap().name(), "The old oak");
    assert_eq!(page.summary().name(), "Stage 2 · The old oak");
    assert_eq!(in_chinese(page.summary().name()), "第 2 关 · 老橡树");
    assert!(visit(&format!("#race={code}")).summary().occasion.progress().is_some());
}
