//! Codes that releases wrote. If one of these fails, mend the code and not the fixture.

use strum::IntoEnumIterator;

use crate::engine::twists::maze::{self, Maze};
use crate::engine::{Param, Status};
use crate::replay::Recording;
use crate::testing::rows;

const REPLAY_CODES: &str = include_str!("../../../tests/fixtures/replays.txt");

#[test]
fn frozen_replays_end_as_they_always_have() {
    for [name, state, score, steps, length, code] in rows(REPLAY_CODES) {
        let game = code.parse::<Recording>().and_then(|recording| recording.play()).expect(name);
        let ending = match game.status() {
            Status::Playing => "unfinished",
            Status::Won => "won",
            _ => "over",
        };
        let outcome =
            format!("{ending} {} {} {}", game.score(), game.steps(), game.snake().count());
        assert_eq!(outcome, [state, score, steps, length].join(" "), "{name}");
    }
}

#[test]
fn every_parameter_and_maze_has_a_frozen_replay() {
    let params = |[.., code]: [&str; 6]| *code.parse::<Recording>().unwrap().setup().params();
    let frozen: Vec<_> = rows(REPLAY_CODES).map(params).collect();
    for param in Param::all() {
        assert!(frozen.iter().flat_map(Param::changed).any(|used| used == param), "{param:?}");
    }
    for maze in Maze::iter() {
        assert!(
            frozen.iter().any(|params| params.twists.get(&maze::TWIST) == maze as u8),
            "{maze:?}"
        );
    }
}
