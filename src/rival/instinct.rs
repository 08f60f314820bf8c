//! The two skills that do not search. They play as people do, with slips.

use std::cmp::Reverse;

use super::options::{goals, is_harmful, is_rash, is_snare, options};
use crate::engine::{Cell, Direction, Random, Scene};

/// On one step in so many, it carries straight on without looking.
const EASY_LAPSE: u16 = 12;
const NORMAL_LAPSE: u16 = 60;
/// On one step in so many, it forgets that another head could come to the same cell.
const EASY_NERVE: u16 = 3;
const NORMAL_NERVE: u16 = 8;

/// In cells each way, which is all of a board of 20×20.
const NOTICES_WITHIN: u8 = 19;
/// In cells of the board.
const SMALLEST_FOR_LAPSES: u16 = 25;
const USUAL_FOR_LAPSES: u16 = 100;

/// Straight for the nearest food, with no thought for what comes after the next cell.
pub fn easy(scene: &Scene, snake: usize) -> Option<Direction> {
    let mut whim = whim(scene, snake);
    if whim.below(lapse(scene, EASY_LAPSE)) == 0 {
        return None;
    }
    let is_wary = whim.below(EASY_NERVE) > 0;
    let noticed = noticed(scene, snake);
    let to_food = |cell: Cell| noticed.iter().map(|food| food.distance(cell)).min();
    let drawbacks = |&(_, cell): &(Direction, Cell)| {
        (is_wary && (is_contested(scene, snake, cell) || is_harmful(scene, cell)), to_food(cell))
    };
    options(scene, snake).min_by_key(drawbacks).map(|(turn, _)| turn)
}

/// The shortest way to food that leaves it room.
pub fn normal(scene: &Scene, snake: usize) -> Option<Direction> {
    let mut whim = whim(scene, snake);
    if whim.below(lapse(scene, NORMAL_LAPSE)) == 0 {
        return None;
    }
    let (length, is_wary) = (scene.snakes[snake].length(), whim.below(NORMAL_NERVE) > 0);
    let noticed = noticed(scene, snake);
    let is_barred = |cell| scene.snake_in_the_way(cell, true).is_some() || is_harmful(scene, cell);
    let drawbacks = |&(turn, cell): &(Direction, Cell)| {
        let distances = scene.board.distances(cell, &is_barred);
        let room = distances.iter().flatten().count().min(length);
        let to_foods = noticed.iter().filter_map(|&food| distances[scene.board.size().index(food)]);
        (
            is_snare(scene, snake, (turn, cell)),
            Reverse(room),
            is_rash(scene, snake, cell),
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

/// With no goal in sight, it cruises on until there is one.
fn noticed(scene: &Scene, snake: usize) -> Vec<Cell> {
    let head = scene.snakes[snake].head().cell;
    goals(scene).filter(|goal| goal.span(head) <= NOTICES_WITHIN).collect()
}

/// A round on a small board is over in a few steps, so there a lapse comes sooner.
fn lapse(scene: &Scene, usual: u16) -> u16 {
    let cells = scene.board.size().area().clamp(SMALLEST_FOR_LAPSES, USUAL_FOR_LAPSES);
    usual * cells / USUAL_FOR_LAPSES
}

/// Chance that comes from the board alone.
fn whim(scene: &Scene, snake: usize) -> Random {
    let cells = scene.heads().chain(scene.foods.iter().copied());
    let mix = |seed: u64, cell| {
        seed.wrapping_mul(4099).wrapping_add(scene.board.size().index(cell) as u64)
    };
    Random::stream(cells.fold(snake as u64, mix), "whim", scene.snakes[snake].head_number())
}
