//! Play where the streets do not hold: among walls, rocks and portals, or from a start across them.
//! Nothing is certain here. It keeps a way open from the head to the tail for as long as it can.

use super::ramp::ramp;
use super::roads::Roads;
use crate::engine::{Cell, Direction, Random, Scene, Segment};

/// After so many steps for each cell without a meal it takes any risk, so that the game ends.
const PATIENCE: usize = 16;
const STROLLS: usize = 16;
/// The mean number of steps for which a stroll keeps its order of preference.
const STROLL_LEG: u16 = 64;

#[derive(Clone, Debug)]
pub struct Survival {
    random: Random,
    /// Steps since the snake's length last changed.
    hunger: usize,
    length: usize,
}

impl Survival {
    pub const fn new() -> Self {
        Self { random: Random::new(0), hunger: 0, length: 0 }
    }

    /// The cells to go through next. Those still `ahead` from last time hold until a meal.
    pub fn route(&mut self, roads: &Roads, scene: &Scene, ahead: &[Cell]) -> Vec<Cell> {
        let length = scene.snake().length();
        self.hunger = if length == self.length { self.hunger + 1 } else { 0 };
        self.length = length;
        if self.hunger > 0 && !ahead.is_empty() {
            return ahead.to_vec();
        }
        if self.hunger > PATIENCE * roads.area() {
            return way_to_food(scene).unwrap_or_else(|| self.stroll(scene, 1));
        }
        let mut may_eat = true;
        if scene.board.fixtures().is_empty() {
            if let Some(cell) = step_onto_streets(roads, scene) {
                return vec![cell];
            }
            // A snake of two is too short for the ramp to tell a step from a reversal.
            if let Some(route) = ramp(roads, scene).filter(|_| length > 2) {
                return route;
            }
            // Every meal makes that harder, so they wait while there is still room for it.
            may_eat = self.hunger >= length || length * 3 >= roads.area() * 2;
        }
        way_to_food(scene)
            .filter(|route| may_eat && steps_to_tail(scene, route).is_some())
            .or_else(|| self.safe_step(scene).map(|cell| vec![cell]))
            .unwrap_or_else(|| self.stroll(scene, length))
    }

    /// A step that keeps the tail in reach. The one furthest from it packs the body best, but only
    /// chance gets the snake out of going round the same loop.
    fn safe_step(&mut self, scene: &Scene) -> Option<Cell> {
        let is_by_chance = self.random.below(2) == 0;
        let (mut best, mut best_liking) = (None, None);
        for cell in moves(scene) {
            let liking = steps_to_tail(scene, &[cell])
                .map(|steps| if is_by_chance { self.random.below(u16::MAX) } else { steps });
            if liking > best_liking {
                (best, best_liking) = (Some(cell), liking);
            }
        }
        best
    }

    /// The longest of a few random walks of up to so many steps.
    fn stroll(&mut self, scene: &Scene, steps: usize) -> Vec<Cell> {
        let mut longest = Vec::new();
        for _ in 0..STROLLS {
            let route = self.walk(scene.clone(), steps);
            if route.len() > longest.len() {
                longest = route;
            }
        }
        longest
    }

    fn walk(&mut self, mut scene: Scene, steps: usize) -> Vec<Cell> {
        let mut route = Vec::new();
        // Keeping to one order of preference lays the body in tight rows.
        let (mut favourite, sense) = (self.random.pick(Direction::ALL), self.random.pick([1, 3]));
        while route.len() < steps {
            if self.random.below(STROLL_LEG) == 0 {
                favourite = self.random.pick(Direction::ALL);
            }
            let choice = (0..4).find_map(|rank| landing(&scene, favourite.turned(rank * sense)));
            let Some(cell) = choice else { break };
            advance(&mut scene, cell);
            route.push(cell);
        }
        route
    }
}

/// Where this turn leads, unless it is fatal or a reversal that the rules would ignore.
pub fn landing(scene: &Scene, turn: Direction) -> Option<Cell> {
    scene.landing(Some(turn)).ok().filter(|_| scene.snake().course(Some(turn)) == turn)
}

/// A step after which the whole snake lies along the streets. A fixed start on 5 columns can need
/// one, as its tail bends round a corner the wrong way.
fn step_onto_streets(roads: &Roads, scene: &Scene) -> Option<Cell> {
    moves(scene).find(|&cell| roads.carry(imagine(scene, &[cell]).snake()))
}

fn moves(scene: &Scene) -> impl Iterator<Item = Cell> {
    Direction::ALL.into_iter().filter_map(|turn| landing(scene, turn))
}

fn imagine(scene: &Scene, route: &[Cell]) -> Scene {
    let mut scene = scene.clone();
    route.iter().for_each(|&cell| advance(&mut scene, cell));
    scene
}

/// Moves the snake in an imagined scene, where no new food appears.
fn advance(scene: &mut Scene, cell: Cell) {
    let Scene { board, snakes, foods, .. } = scene;
    let snake = &mut snakes[0];
    let leads_there = |&way: &Direction| board.destination(snake.head().cell, way) == Ok(cell);
    let entered = Direction::ALL.into_iter().find(leads_there).unwrap_or(snake.heading);
    snake.grow(Segment { cell, entered });
    match foods.iter().position(|&food| food == cell) {
        Some(eaten) => _ = foods.swap_remove(eaten),
        None => snake.shed(),
    }
}

/// A shortest way to a prize or a food that counts on the tail moving.
fn way_to_food(scene: &Scene) -> Option<Vec<Cell>> {
    let (board, snake) = (&scene.board, scene.snake());
    let size = board.size();
    let mut opens = vec![0; size.area().into()];
    for (index, cell) in snake.cells().rev().enumerate() {
        // A snake of two could follow its tail only by reversing, so it waits a step longer.
        opens[size.index(cell)] = index + 1 + usize::from(snake.length() == 2);
    }
    // Each entry is a cell, the steps to it, and the place of the entry before it.
    let mut queue = vec![(snake.head().cell, 0, 0)];
    let mut index = 0;
    loop {
        let &(cell, steps, _) = queue.get(index)?;
        if scene.foods.contains(&cell) || scene.prizes().any(|prize| prize == cell) {
            break;
        }
        for direction in Direction::ALL {
            if let Ok(next) = board.destination(cell, direction)
                && opens[size.index(next)] <= steps + 1
            {
                opens[size.index(next)] = usize::MAX;
                queue.push((next, steps + 1, index));
            }
        }
        index += 1;
    }
    let mut route = Vec::new();
    while index > 0 {
        route.push(queue[index].0);
        index = queue[index].2;
    }
    route.reverse();
    Some(route)
}

/// The steps from the head to the tail over free cells, once this route has been taken.
fn steps_to_tail(scene: &Scene, route: &[Cell]) -> Option<u16> {
    let scene = imagine(scene, route);
    let (board, snake) = (&scene.board, scene.snake());
    let tail = snake.tail().cell;
    let distances = board.distances(snake.head().cell, &|cell| snake.covers(cell) && cell != tail);
    distances[board.size().index(tail)]
}
