//! The two skills that do not search. They play as people do, with slips.

use std::cmp::Reverse;

use crate::engine::{Cell, Direction, Random, Scene};

/// On one step in so many, it carries straight on without looking.
const EASY_LAPSE: u16 = 12;
const NORMAL_LAPSE: u16 = 60;
/// On one step in so many, it forgets that another head could come to the same cell.
const EASY_NERVE: u16 = 3;
const NORMAL_NERVE: u16 = 8;

/// Straight for the nearest food, with no thought for what comes after the next cell.
pub fn easy(scene: &Scene, snake: usize) -> Option<Direction> {
    let mut whim = whim(scene, snake);
    if whim.below(EASY_LAPSE) == 0 {
        return None;
    }
    let is_wary = whim.below(EASY_NERVE) > 0;
    let to_food = |cell: Cell| scene.foods.iter().map(|food| food.distance(cell)).min();
    let drawbacks = |&(_, cell): &(Direction, Cell)| {
        (is_wary && is_contested(scene, snake, cell), to_food(cell))
    };
    options(scene, snake).min_by_key(drawbacks).map(|(turn, _)| turn)
}

/// The shortest way to food that leaves it room.
pub fn normal(scene: &Scene, snake: usize) -> Option<Direction> {
    let mut whim = whim(scene, snake);
    if whim.below(NORMAL_LAPSE) == 0 {
        return None;
    }
    let (length, is_wary) = (scene.snakes[snake].length(), whim.below(NORMAL_NERVE) > 0);
    let drawbacks = |&(_, cell): &(Direction, Cell)| {
        let distances = scene.board.distances(cell, &|cell| scene.covers(cell));
        let room = distances.iter().flatten().count().min(length);
        let to_foods =
            scene.foods.iter().filter_map(|&food| distances[scene.board.size().index(food)]);
        (
            Reverse(room),
            is_wary && is_contested(scene, snake, cell),
            to_foods.min().unwrap_or(u16::MAX),
        )
    };
    options(scene, snake).min_by_key(drawbacks).map(|(turn, _)| turn)
}

/// Whether a snake that is no shorter could enter it too.
pub fn is_contested(scene: &Scene, snake: usize, cell: Cell) -> bool {
    let length = scene.snakes[snake].length();
    let mut rivals = scene.living().filter(|&(other, it)| other != snake && it.length() >= length);
    rivals.any(|(other, _)| options(scene, other).any(|(_, theirs)| theirs == cell))
}

/// The turns that lead to a free cell, each with that cell. Straight on comes first.
pub fn options(scene: &Scene, snake: usize) -> impl Iterator<Item = (Direction, Cell)> {
    let snake = &scene.snakes[snake];
    [0, 1, 3].into_iter().filter_map(|quarters| {
        let turn = snake.heading.turned(quarters);
        let cell = scene.board.destination(snake.head().cell, turn).ok()?;
        (!scene.covers(cell)).then_some((turn, cell))
    })
}

/// Chance that comes from the board alone.
fn whim(scene: &Scene, snake: usize) -> Random {
    let cells = scene.heads().chain(scene.foods.iter().copied());
    let mix = |seed: u64, cell| {
        seed.wrapping_mul(4099).wrapping_add(scene.board.size().index(cell) as u64)
    };
    Random::stream(cells.fold(snake as u64, mix), "whim", scene.snakes[snake].head_number())
}
