//! What makes each puzzle a puzzle.

use std::collections::HashSet;

use super::start;
use crate::engine::{Game, Status};
use crate::journey::solver::{fingerprint, safe_turns, solve};
use crate::journey::{Challenge, Hint, MOST_STARS, hint};

/// Those that teach the controls.
const EASY_ONES: u8 = 2;
/// A hint is found in one go, in the browser.
const MOST_POSITIONS: usize = 3000;

fn successors(game: &Game) -> Vec<Game> {
    let after = |turn| {
        let mut next = game.clone();
        next.step(Some(turn));
        next
    };
    safe_turns(game).map(after).collect()
}

/// Whether any choice among the nearest foods, and the shortest ways to them, wins.
fn greed_wins(game: &Game) -> bool {
    let (mut layer, mut seen) = (vec![game.clone()], HashSet::new());
    while !layer.is_empty() && layer.iter().all(|it| it.eaten() == game.eaten()) {
        layer =
            layer.iter().flat_map(successors).filter(|it| seen.insert(fingerprint(it))).collect();
    }
    let mut meals = layer.iter().filter(|it| it.eaten() > game.eaten());
    meals.any(|it| it.status() == Status::Won || greed_wins(it))
}

#[test]
fn the_par_of_each_is_the_fewest_steps_there_can_be() {
    for puzzle in Challenge::puzzles() {
        let game = start(puzzle);
        assert!(game.setup().is_by_step());
        let fewest = solve(&game).map(|turns| turns.len() as u64);
        assert_eq!(fewest, Some(puzzle.limits()[1]), "{puzzle:?}");
    }
}

#[test]
fn a_greedy_player_fails_all_but_the_first_few() {
    let won: Vec<_> = Challenge::puzzles().filter(|&puzzle| greed_wins(&start(puzzle))).collect();
    assert_eq!(won, (1..=EASY_ONES).map(Challenge::Puzzle).collect::<Vec<_>>());
}

#[test]
fn hints_lead_to_three_stars() {
    for puzzle in Challenge::puzzles() {
        let mut game = start(puzzle);
        while let Hint::Go(turn) = hint(&game) {
            game.step(Some(turn));
        }
        assert_eq!(puzzle.stars_for(&game), MOST_STARS, "{puzzle:?}");
    }
}

#[test]
fn each_has_few_enough_positions_for_a_quick_hint() {
    for puzzle in Challenge::puzzles() {
        let (mut pending, mut seen) = (vec![start(puzzle)], HashSet::new());
        while let Some(game) = pending.pop() {
            pending.extend(successors(&game).into_iter().filter(|it| seen.insert(fingerprint(it))));
            assert!(seen.len() < MOST_POSITIONS, "{puzzle:?}");
        }
    }
}
