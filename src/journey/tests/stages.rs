//! The stages, played from their stored solutions and by simulated people.

use super::start;
use crate::engine::Direction;
use crate::journey::{Challenge, MOST_STARS, STAGES_PER_WORLD};
use crate::simulation::{StageSurvey, play};
use crate::testing::rows;

const SOLUTIONS: &str = include_str!("../../../assets/stages/solutions.txt");

#[test]
fn each_stored_solution_earns_three_stars() {
    assert_eq!(rows::<2>(SOLUTIONS).count(), Challenge::stages().count());
    for ([number, letters], stage) in rows(SOLUTIONS).zip(Challenge::stages()) {
        let mut letters = letters.chars();
        let run = play(start(stage).setup(), stage.seed(), None, |game| {
            let letter = letters.next().unwrap_or('?');
            Direction::ALL
                .into_iter()
                .find(|it| it.name().starts_with(letter))
                .unwrap_or(game.heading())
        });
        assert_eq!((number.parse(), stage.stars_for(run.game())), (Ok(stage.number()), MOST_STARS));
        assert_eq!(letters.next(), None, "{stage:?}");
    }
}

#[test]
fn people_finish_each_stage_in_half_a_minute_to_two_and_later_worlds_less_often() {
    const RUNS: u64 = 20;
    let passes = |stage| {
        let StageSurvey { won, median_seconds, .. } = StageSurvey::of(stage, RUNS);
        assert!(won >= 3, "{stage:?} was won {won} times");
        assert!((30..=120).contains(&median_seconds), "{stage:?}: {median_seconds} s");
        won
    };
    let passes: Vec<u64> = Challenge::stages().map(passes).collect();
    let by_world: Vec<u64> = passes.chunks(STAGES_PER_WORLD).map(|it| it.iter().sum()).collect();
    assert!(by_world[0] > by_world[2] && by_world[2] > by_world[4], "{by_world:?}");
}

#[test]
fn being_stuck_on_one_never_blocks_the_next_two() {
    let open = |finished: &[u8]| {
        let is_open = |stage: &Challenge| stage.is_open(&|it| finished.contains(&it.number()));
        Challenge::stages().filter(is_open).map(Challenge::number).collect::<Vec<_>>()
    };
    assert_eq!(open(&[]), [1, 2, 3]);
    assert_eq!(open(&[1, 3]), [1, 2, 3, 4, 5, 6]);
    assert_eq!(open(&[39]), [1, 2, 3, 39, 40]);
}
