//! Food that a map's dead ends put out of reach. A snake cannot turn round in one, so it gets to
//! the food of only one.

use crate::engine::twists::{drift, flip, peaceful, poison};
use crate::engine::{Cell, CellSet, Direction, Params, Scene};
use crate::text::{Message, phrase};

impl Params {
    /// Says so if its map cannot be won. It still plays, as it did when it was shared.
    pub fn warning(&self) -> Option<Message> {
        let (placed, map) = (self.placed_foods()?, self.map.as_ref()?);
        // These turn the snake round, shrink it until it can, or bring the food out.
        let ways_out = [&flip::TWIST, &peaceful::TWIST, &poison::TWIST, &drift::TWIST];
        if ways_out.into_iter().any(|twist| self.twists.has(twist)) {
            return None;
        }
        let (most, needed) = (most_edible(&map.scene(self)), self.goal.unwrap_or(placed));
        (most < needed.into()).then(|| phrase::map_cannot_be_won(most, needed))
    }
}

/// Never too few: it takes no notice of the body.
fn most_edible(scene: &Scene) -> usize {
    let (board, snake) = (&scene.board, scene.snake());
    let ways = Direction::ALL.into_iter();
    let first_ways = ways.clone().filter(|&way| snake.can_turn(way));
    let head = snake.head().cell;
    let from_head = explore(scene, first_ways.map(|way| (head, way)));
    let on_the_way_out = if board.is_dead_end(head) { from_head.to_open_ground } else { Some(0) };
    let Some(on_the_way_out) = on_the_way_out else { return from_head.most };
    let is_open_ground = |&cell: &Cell| board.is_open(cell) && !board.is_dead_end(cell);
    let ground = board.size().cells().filter(is_open_ground);
    let last = explore(scene, ground.flat_map(|cell| ways.clone().map(move |way| (cell, way))));
    let in_the_open = scene.foods.iter().filter(|food| is_open_ground(food)).count();
    from_head.most.max(on_the_way_out + in_the_open + last.most)
}

/// The most foods on one way through dead ends.
#[derive(Default)]
struct Haul {
    most: usize,
    /// On a way that leads out of them, if any does.
    to_open_ground: Option<usize>,
}

/// Dead ends have no loops, so every way through them ends.
fn explore(scene: &Scene, moves: impl Iterator<Item = (Cell, Direction)>) -> Haul {
    let foods: CellSet = scene.foods.iter().copied().collect();
    let mut pending: Vec<_> = moves.map(|(from, way)| (from, way, 0)).collect();
    let mut haul = Haul::default();
    while let Some((from, way, eaten)) = pending.pop() {
        match scene.board.destination(from, way) {
            Ok(cell) if scene.board.is_dead_end(cell) => {
                let eaten = eaten + usize::from(foods.has(cell));
                haul.most = haul.most.max(eaten);
                pending.extend(Direction::BENDS.map(|bend| (cell, way.turned(bend), eaten)));
            }
            Ok(_) => haul.to_open_ground = haul.to_open_ground.max(Some(eaten)),
            Err(_) => {}
        }
    }
    haul
}
