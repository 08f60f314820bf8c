//! The fewest steps that win a puzzle, found by trying every move through the game's own rules.

use std::collections::HashSet;

use crate::engine::{Direction, Game, Random, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Go(Direction),
    /// It cannot be won from here.
    Undo,
}

pub fn hint(game: &Game) -> Hint {
    solve(game).and_then(|turns| turns.first().copied()).map_or(Hint::Undo, Hint::Go)
}

/// Breadth first, so the first win is a shortest one.
pub fn solve(game: &Game) -> Option<Vec<Direction>> {
    let mut seen = HashSet::from([fingerprint(game)]);
    let mut layer = vec![(game.clone(), Vec::new())];
    while !layer.is_empty() {
        for (game, turns) in std::mem::take(&mut layer) {
            for turn in safe_turns(&game) {
                let mut next = game.clone();
                next.step(Some(turn));
                let turns = [&turns[..], &[turn]].concat();
                if next.status() == Status::Won {
                    return Some(turns);
                }
                if seen.insert(fingerprint(&next)) {
                    layer.push((next, turns));
                }
            }
        }
    }
    None
}

pub fn safe_turns(game: &Game) -> impl Iterator<Item = Direction> {
    let scene = game.scene();
    Direction::ALL.into_iter().filter(move |&turn| {
        game.status() == Status::Playing
            && scene.snake().can_turn(turn)
            && scene.landing(Some(turn)).is_ok()
    })
}

/// All that the future depends on, in a game whose twists leave nothing to chance.
pub fn fingerprint(game: &Game) -> u64 {
    let (scene, snake) = (game.scene(), game.scene().snake());
    let cells = snake.cells().chain(game.foods()).map(|cell| scene.board.size().index(cell) as u64);
    let rest =
        [snake.length() as u64, snake.heading as u64, snake.is_gap(snake.head_number()).into()];
    cells.chain(rest).fold(0, |hash, part| Random::new(hash ^ part).next_u64())
}
