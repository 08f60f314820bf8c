//! The snakes and the food, in a form that a search can step forwards and back.
//!
//! It has the rules of `engine/movement.rs` again, without their cost, and a test holds it to
//! the plain ones. It takes whatever a twist has put on the board to stay there.

use super::ground::Ground;
use super::options::goals;
use crate::engine::twists::sleeve;
use crate::engine::versus::MOST_SNAKES;
use crate::engine::{Cell, CellSet, Direction, Game, Role, Scene, Segment};

/// A survey's flood stops here, so that a large board costs little more than a small one.
pub const HORIZON: i32 = 24;

/// Where each snake's head is to go. `None` is a crash.
pub type Landings = [Option<Cell>; MOST_SNAKES];

pub struct Position<'a> {
    pub ground: &'a Ground,
    /// The living: first the one that searches, and then the others from the nearest.
    pub bodies: Vec<Body>,
    /// The open cells that no snake bars, and that do no harm.
    pub free: CellSet,
    /// With the keys to any that are shut in.
    pub foods: CellSet,
    pub errand: Option<Errand>,
    scene: &'a Scene,
    has_sleeves: bool,
}

/// A place to go, and the steps to it from each cell.
pub struct Errand {
    pub to: Cell,
    pub steps: Vec<Option<u16>>,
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

    /// Since the search began, or as it lay then.
    pub fn has_been_on(&self, cell: Cell) -> bool {
        self.trail.contains(&cell)
    }

    pub const fn length(&self) -> usize {
        self.trail.len() - self.tail
    }
}

impl<'a> Position<'a> {
    pub fn new(ground: &'a Ground, game: &'a Game, own: usize, errand: Option<Errand>) -> Self {
        let (scene, has_sleeves) = (game.scene(), game.setup().params().twists.has(&sleeve::TWIST));
        let head = scene.snakes[own].head().cell;
        let mut snakes: Vec<_> = scene.living().map(|(_, snake)| snake).collect();
        snakes.sort_by_key(|snake| snake.head().cell.distance(head));
        let bodies: Vec<_> = snakes
            .iter()
            .map(|snake| Body { trail: snake.cells().rev().collect(), tail: 0 })
            .collect();
        let (mut free, covered) = (ground.open, bodies.iter().flat_map(Body::cells).copied());
        let barred = covered.filter(|&cell| scene.snake_in_the_way(cell, true).is_some());
        barred.chain(scene.cells_of(Role::Harmful)).for_each(|cell| free.remove(cell));
        Self { ground, bodies, free, foods: goals(scene).collect(), scene, has_sleeves, errand }
    }

    /// The moves of a snake that are not sure to kill it. A tail may yet leave its cell.
    pub fn options(&self, snake: usize) -> [Option<Cell>; 4] {
        let body = &self.bodies[snake];
        let neck = body.cells().iter().rev().nth(1).copied();
        let is_tail = |cell| self.bodies.iter().any(|body| body.cells()[0] == cell);
        let may_be_free =
            |&cell: &Cell| (self.free.has(cell) || is_tail(cell)) && Some(cell) != neck;
        let options =
            Direction::ALL.map(|way| self.ground.exit(body.head(), way).filter(may_be_free));
        if self.scene.movement.is_plain() {
            options
        } else {
            self.twisted(options, body.head(), neck)
        }
    }

    /// What the twists leave of the plain options of a head.
    fn twisted(
        &self,
        options: [Option<Cell>; 4],
        head: Cell,
        neck: Option<Cell>,
    ) -> [Option<Cell>; 4] {
        let Self { scene, ground, .. } = *self;
        if let Some(food) = scene.movement.leap(scene, head).filter(|&it| self.foods.has(it)) {
            return [Some(food), None, None, None];
        }
        let leads_here = |&way: &Direction| neck.and_then(|it| ground.exit(it, way)) == Some(head);
        let entered = Direction::ALL.into_iter().find(leads_here);
        let sent = entered
            .and_then(|entered| scene.movement.sends(scene, Segment { cell: head, entered }));
        let is_flank = |cell: Cell| {
            let is_its_flank =
                |body: &Body| body.head() != cell && body.cells()[1..].contains(&cell);
            !self.free.has(cell) && self.bodies.iter().any(is_its_flank)
        };
        let is_unwalled =
            |&cell: &Cell| !self.has_sleeves || !scene.board.neighbours(cell).any(is_flank);
        Direction::ALL.map(|way| {
            options[way as usize].filter(is_unwalled).filter(|_| sent.is_none_or(|it| it == way))
        })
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
