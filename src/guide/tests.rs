//! What is said and sounded.

use super::{Bearings, LESSON, Position, Tone, Wave};
use crate::engine::{Direction, Game, Status};
use crate::testing::picture::{Picture, given};
use crate::testing::setup;
use crate::testing::words::{in_chinese, in_english};
use crate::text::{Joint, Message};

fn whole(picture: &Picture, tell: fn(Message) -> String) -> String {
    let sentences = Bearings { now: Position::of(&picture.game), before: None }.sentences();
    tell(Joint::Sentence.join(sentences))
}

fn after(picture: &mut Picture, turn: &str) -> String {
    let before = Some(Position::of(&picture.game));
    let now = Position::of(&picture.after(turn).game);
    Joint::Sentence.join(Bearings { now, before }.sentences()).to_string()
}

fn tones(picture: &str, wave: Wave) -> Vec<Tone> {
    let all = Position::of(&given("", picture).game).tones(500.0);
    all.into_iter().filter(|tone| tone.wave == wave).collect()
}

#[test]
fn the_whole_position_has_the_food_each_side_and_the_score() {
    let picture = given("", "*..... ...o.. .>>R.. ...#..");
    assert_eq!(
        whole(&picture, in_english),
        "Food 3 left, 2 up. Up: rock. Right: 2 clear, then wall. Down: wall. Left: body. \
         Heading right. Score 0"
    );
    assert!(
        whole(&picture, in_chinese)
            .starts_with("食物：向左 3 格，向上 2 格。上边：石头。右边：空 2 格")
    );
}

#[test]
fn a_step_says_the_way_left_and_only_the_sides_that_changed() {
    let mut picture = given("", "...#.. >R.... ...... .....*");
    assert_eq!(after(&mut picture, "R"), "3 right, 2 down");
    assert_eq!(after(&mut picture, "R"), "2 right, 2 down. Up: wall");
    assert_eq!(after(&mut picture, "R"), "1 right, 2 down. Up: clear");
    assert_eq!(after(&mut picture, "R"), "2 down. Right: wall");
    assert_eq!(after(&mut picture, "D"), "1 down");
    assert!(after(&mut picture, "D").starts_with("Food "));
}

#[test]
fn an_errand_comes_before_the_food_that_it_frees() {
    let words = whole(&given("", "...k ..B. R... ...."), in_english);
    assert!(words.starts_with("Key 3 right, 2 up. Food 2 right, 1 up, in the box. Up"), "{words}");
}

#[test]
fn a_shield_names_its_open_sides() {
    let game = crate::engine::Game::new(crate::testing::setup("size=10&shields=on"), 1);
    let shield = game.scene().board.barriers()[0];
    let words = Bearings { now: Position::of(&game), before: None }.sentences()[0].to_string();
    for (side, name) in
        crate::engine::Direction::ALL.iter().zip(["above", "right", "below", "left"])
    {
        let open = words.split_once("open from ").unwrap().1;
        assert_eq!(open.contains(name), !shield.sides.has(*side), "{open}");
    }
}

#[test]
fn a_turn_that_cannot_be_survived_is_a_dead_end() {
    let words = whole(&given("", "..U.* >>^.. ^.... ^.... ^.... ^.... ^.... ^...."), in_english);
    assert!(words.contains("Right: 1 clear, then food. Down: body. Left: dead end"), "{words}");
}

#[test]
fn the_beacon_is_panned_and_pitched_towards_the_food() {
    let beacon = |picture| tones(picture, Wave::Beacon)[0];
    let (left, above) = (beacon("..... *.R.. ..... ....."), beacon("..*.. ..R.. ..... ....."));
    let (near, far) = (beacon("R.... .*... ..... ....."), beacon("R.... ..... ..... ....*"));
    assert!(left.pan < -0.5 && left.hertz == 440.0);
    assert!(above.pan == 0.0 && above.hertz > 550.0);
    assert!(0.5 < near.pan && near.pan < far.pan && far.hertz < near.hertz && near.hertz < 350.0);
}

#[test]
fn the_warning_quickens_as_danger_nears() {
    let rows = ["R...#", ".R..#", "..R.#", "...R#", "...Rx"];
    let count = |row| tones(&format!("*.... {row} ..... ....."), Wave::Tick).len();
    assert_eq!(rows.map(count), [0, 1, 2, 4, 4]);
}

#[test]
fn a_blocked_side_buzzes_from_where_it_is() {
    let heard = |picture| {
        tones(picture, Wave::Buzz).iter().map(|it| (it.pan, it.hertz)).collect::<Vec<_>>()
    };
    assert_eq!(heard("...* U... ^... ...."), [(-1.0, 220.0)]);
    assert_eq!(heard(">R.* .#.. .... ...."), [(0.0, 440.0), (0.0, 110.0)]);
}

#[test]
fn a_fast_step_has_all_its_sounds_before_the_next() {
    let all = Position::of(&given("", "..>R ...# .... *...").game).tones(100.0);
    assert!(all.len() == 7 && all.iter().all(|tone| tone.start + tone.seconds < 0.06));
}

#[test]
fn the_lesson_has_every_kind_of_sound() {
    let all: Vec<Tone> = LESSON.iter().flat_map(|(_, example)| example()).collect();
    for wave in [Wave::Beacon, Wave::Tick, Wave::Buzz] {
        assert!(all.iter().any(|tone| tone.wave == wave));
    }
}

#[test]
fn sleeves_arrows_and_lit_mines_are_told() {
    let mut sleeved = given("sleeve=on", "*...... >>>>>R. ....... .......");
    assert!(after(&mut sleeved, "D").contains("Left: sleeve"));
    let mut turned = given("arrows=on", "*..... ...... ..R... ...... ......");
    assert!(whole(turned.after("DLU"), in_english).contains("Right: arrow pointing down"));
    let mut mined = given("mines=on", ">R..... ...M... ....... .......");
    assert!(after(&mut mined, "R").contains("Lit mine 1 right, 1 down"));
}

/// The turn of a player who hears the whole position, and goes for its first thing where that is safe.
fn turn_by_ear(words: &str) -> Option<Direction> {
    let words = words.to_lowercase();
    let sentences: Vec<&str> = words.split(". ").collect();
    let is_safe = |way: &Direction| {
        let side = sentences.iter().find_map(|it| it.strip_prefix(&format!("{}: ", way.name())));
        let perils = ["wall", "body", "dead end", "sleeve", "mine", "block", "shut gate"];
        side.is_some_and(|side| !perils.contains(&side))
    };
    Direction::ALL.into_iter().filter(is_safe).max_by_key(|way| sentences[0].contains(way.name()))
}

#[test]
fn a_player_with_only_the_words_eats_10_foods_with_each_twist_on_the_movement_hooks() {
    for twist in ["pairs", "magnet", "mines", "sleeve", "realms", "gates", "arrows", "bridges"] {
        let eats_10 = |&seed: &u64| {
            let mut game = Game::new(setup(&format!("size=15&goal=10&{twist}=on")), seed);
            while game.status() == Status::Playing && game.steps() < 1000 {
                let sentences = Bearings { now: Position::of(&game), before: None }.sentences();
                game.step(turn_by_ear(&in_english(Joint::Sentence.join(sentences))));
            }
            game.status() == Status::Won
        };
        let count = (1..=20).filter(eats_10).count();
        assert!(count >= 16, "{twist}: {count}");
    }
}
