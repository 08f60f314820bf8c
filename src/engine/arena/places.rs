//! Where a snake enters the arena: facing inwards, with room ahead, and in no head's way.

use std::ops::RangeInclusive;

use super::SNAKES;
use crate::engine::{Board, Cell, Direction, MovementRules, Random, Scene, Segment, Snake};

pub const LENGTH: usize = 6;
/// So many cells are clear before a new head, and no new body lies so near before an old one.
pub const CLEAR_AHEAD: usize = 8;
pub const CLEAR_OF_HEADS: u8 = 5;
/// Too far to win back its own scraps, and near enough for the view to glide there.
const FROM_ITS_CRASH: RangeInclusive<u8> = 10..=16;

pub fn start(board: Board, seed: u64) -> Scene {
    let (snakes, foods, pieces) = Default::default();
    let mut scene = Scene { board, snakes, movement: MovementRules::default(), foods, pieces };
    // An empty board has room for many more.
    for number in 0..SNAKES as u32 {
        // The person heads right, as in any game.
        let suits = |head| number > 0 || inwards(&scene, head) == Direction::Right;
        let snake = place(&scene, Random::stream(seed, "entry", number), &suits);
        scene.snakes.extend(snake);
    }
    scene
}

/// `None` if no place is safe just now.
pub fn return_from(crash: Cell, scene: &Scene, random: Random) -> Option<Snake> {
    let is_near = |head: Cell| FROM_ITS_CRASH.contains(&head.distance(crash));
    place(scene, random.clone(), &is_near).or_else(|| place(scene, random, &|_| true))
}

fn place(scene: &Scene, random: Random, suits: &dyn Fn(Cell) -> bool) -> Option<Snake> {
    let size = scene.board.size();
    let head = random.first_cell(size, &|head| suits(head) && is_safe(scene, head))?;
    let entered = inwards(scene, head);
    let tail = scene.board.line(head, entered.opposite()).nth(LENGTH - 1)?;
    let mut snake = Snake::new(size, Segment { cell: tail, entered });
    for cell in scene.board.line(tail, entered).take(LENGTH).skip(1) {
        snake.grow(Segment { cell, entered });
    }
    Some(snake)
}

fn is_safe(scene: &Scene, head: Cell) -> bool {
    let heading = inwards(scene, head);
    let is_in_the_way = |cell: Cell| {
        scene.living().any(|(_, other)| {
            let mut ahead =
                scene.board.line(other.head().cell, other.heading).take(CLEAR_AHEAD + 1);
            other.head().cell.distance(cell) < CLEAR_OF_HEADS || ahead.any(|it| it == cell)
        })
    };
    let body = scene.board.line(head, heading.opposite()).take(LENGTH);
    let ahead = scene.board.line(head, heading).skip(1).take(CLEAR_AHEAD);
    body.take_while(|&cell| scene.is_free(cell) && !is_in_the_way(cell)).count() == LENGTH
        && ahead.take_while(|&cell| !scene.covers(cell)).count() == CLEAR_AHEAD
}

/// Towards the furthest edge.
fn inwards(scene: &Scene, Cell { x, y }: Cell) -> Direction {
    let Cell { x: right, y: down } = scene.board.size().opposite(Cell { x, y });
    let room = [y, right, down, x];
    Direction::ALL.into_iter().max_by_key(|&way| room[way as usize]).unwrap_or(Direction::Right)
}
