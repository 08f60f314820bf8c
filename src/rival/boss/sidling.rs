//! Pinch, who can go straight on or turn right, and never left.

use std::cmp::Reverse;

use super::cast::Boss;
use crate::engine::{Cell, Direction, Scene, Snake};
use crate::rival::instinct::is_contested;

/// She tries every way of making so many moves, which is enough to go round the castle.
const DEPTH: usize = 12;

/// Less is better: first how soon it ends, and then how far it is to a food.
type Prospect = (Reverse<usize>, usize);

pub fn best_turn(scene: &Scene) -> Direction {
    let own = &scene.snakes[Boss::SNAKE];
    let drawbacks = |&way: &Direction| {
        let next = scene.board.destination(own.head().cell, way);
        let is_risky = next.is_ok_and(|cell| is_contested(scene, Boss::SNAKE, cell));
        let (life, to_food) = prospect(scene, &mut vec![own.head().cell], way);
        (life, is_risky, to_food)
    };
    [own.heading, own.heading.turned(1)].into_iter().min_by_key(drawbacks).unwrap_or(own.heading)
}

/// With something in her way, there is only one thing that she can do.
pub fn forced_turn(scene: &Scene) -> Option<Direction> {
    let own = &scene.snakes[Boss::SNAKE];
    let ahead = scene.board.destination(own.head().cell, own.heading);
    (!ahead.is_ok_and(|cell| !scene.covers(cell))).then(|| own.heading.turned(1))
}

/// Of the best path that goes on this way from the last cell of `path`.
fn prospect(scene: &Scene, path: &mut Vec<Cell>, way: Direction) -> Prospect {
    let moves = path.len();
    let landing = scene.board.destination(path[moves - 1], way).ok();
    let Some(cell) = landing.filter(|&cell| moves <= DEPTH && is_free(scene, path, cell)) else {
        return (Reverse(moves), usize::MAX);
    };
    path.push(cell);
    let (life, to_food) = prospect(scene, path, way).min(prospect(scene, path, way.turned(1)));
    path.pop();
    (life, if scene.foods.contains(&cell) { moves } else { to_food })
}

/// By the time that she has gone along `path`. She allows for a meal on the way, by either snake.
fn is_free(scene: &Scene, path: &[Cell], cell: Cell) -> bool {
    let is_left_there = |snake: &Snake| {
        let kept = (snake.length() + 1).saturating_sub(path.len());
        snake.covers(cell) && snake.cells().take(kept).any(|it| it == cell)
    };
    let mut laid = path.iter().rev().take(scene.snakes[Boss::SNAKE].length() + 1);
    !scene.snakes.iter().any(is_left_there) && !laid.any(|&it| it == cell)
}
