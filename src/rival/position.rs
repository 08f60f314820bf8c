//! The snakes and the food, in a form that a search can step forwards and back.
//!
//! It has the rules of `engine/movement.rs` again, without their cost, and a test holds it to them.

use super::ground::Ground;
use crate::engine::versus::MOST_SNAKES;
use crate::engine::{Cell, CellSet, Direction, Scene};

/// A survey's flood stops here, so that a large board costs little more than a small one.
pub const HORIZON: i32 = 24;

/// Where each snake's head is to go. `None` is a crash.
pub type Landings = [Option<Cell>; MOST_SNAKES];

pub struct Position<'a> {
    pub ground: &'a Ground,
    /// The living: first the one that searches, and then the others from the nearest.
    pub bodies: Vec<Body>,
    /// The open cells that no snake covers.
    pub free: CellSet,
    pub foods: CellSet,
    /// The steps from each cell to the food that it makes for, if that is too far for a flood.
    pub to_far_food: Option<Vec<Option<u16>>>,
}

pub struct Body {
    /// Every cell that it has been on since the search began, ending with the head.
    trail: Vec<Cell>,
    tail: usize,
}

impl Body {
    /// From the tail to the head.
    pub fn cells(&self) -> &[Cell] {
        &self.trail[self.tail..]
    }

    pub fn head(&self) -> Cell {
        self.trail[self.trail.len() - 1]
    }

    pub const fn length(&self) -> usize {
        self.trail.len() - self.tail
    }
}

impl<'a> Position<'a> {
    pub fn new(ground: &'a Ground, scene: &Scene, own: usize) -> Self {
        let head = scene.snakes[own].head().cell;
        let mut snakes: Vec<_> = scene.living().map(|(_, snake)| snake).collect();
        snakes.sort_by_key(|snake| snake.head().cell.distance(head));
        let bodies: Vec<_> = snakes
            .iter()
            .map(|snake| Body { trail: snake.cells().rev().collect(), tail: 0 })
            .collect();
        let mut free = ground.open;
        bodies.iter().flat_map(Body::cells).for_each(|&cell| free.remove(cell));
        let is_lost = |food| scene.heads().any(|other| other.distance(food) < head.distance(food));
        let food = scene.foods.iter().min_by_key(|&&food| (is_lost(food), head.distance(food)));
        let far_food = food.filter(|food| i32::from(food.distance(head)) >= HORIZON);
        let to_far_food = far_food.map(|&food| scene.board.distances(food, &|_| false));
        Self { ground, bodies, free, foods: scene.foods.iter().copied().collect(), to_far_food }
    }

    /// The moves of a snake that are not sure to kill it. A tail may yet leave its cell.
    pub fn options(&self, snake: usize) -> [Option<Cell>; 4] {
        let body = &self.bodies[snake];
        let neck = body.cells().iter().rev().nth(1).copied();
        let is_tail = |cell| self.bodies.iter().any(|body| body.cells()[0] == cell);
        let may_be_free = |&cell: &Cell| self.free.has(cell) || is_tail(cell) && Some(cell) != neck;
        Direction::ALL.map(|way| self.ground.exit(body.head(), way).filter(may_be_free))
    }

    /// Whether a snake dies if all make these moves.
    pub fn kills(&self, snake: usize, landings: &Landings) -> bool {
        let (own, Some(cell)) = (&self.bodies[snake], landings[snake]) else { return true };
        let eats = |other: usize| {
            landings[other].is_some_and(|cell| self.foods.has(cell))
                && !self.is_beaten(other, landings)
        };
        let is_in_the_way = |(other, body): (usize, &Body)| {
            let swaps = cell == body.head() && landings[other] == Some(own.head());
            swaps || cell == body.cells()[0] && eats(other)
        };
        self.is_beaten(snake, landings) || self.bodies.iter().enumerate().any(is_in_the_way)
    }

    fn is_beaten(&self, snake: usize, landings: &Landings) -> bool {
        let length = self.bodies[snake].length();
        let beats = |(other, body): (usize, &Body)| {
            other != snake && landings[other] == landings[snake] && body.length() >= length
        };
        self.bodies.iter().enumerate().any(beats)
    }

    /// Looks at the position after these moves, which must kill nobody. A snake with none stays put.
    pub fn after<T>(&mut self, landings: &Landings, look: impl FnOnce(&mut Self) -> T) -> T {
        let (free, foods) = (self.free, self.foods);
        let moves =
            || landings.iter().enumerate().filter_map(|(snake, cell)| Some((snake, (*cell)?)));
        for (snake, cell) in moves() {
            let body = &mut self.bodies[snake];
            body.trail.push(cell);
            if !foods.has(cell) {
                self.free.add(body.trail[body.tail]);
                body.tail += 1;
            }
        }
        for (_, cell) in moves() {
            self.free.remove(cell);
            self.foods.remove(cell);
        }
        let seen = look(self);
        for (snake, cell) in moves() {
            self.bodies[snake].trail.pop();
            self.bodies[snake].tail -= usize::from(!foods.has(cell));
        }
        (self.free, self.foods) = (free, foods);
        seen
    }
}
