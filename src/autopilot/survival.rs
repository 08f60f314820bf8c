//! Play where the streets do not hold: among walls, rocks and portals, or from a start across them.
//! Nothing is certain here. It keeps a way open from the head to the tail for as long as it can.

use super::ramp::ramp;
use super::roads::Roads;
use super::rockfall::Rockfall;
use super::ways::{advance, imagine, landing, moves, steps_to_tail, way_to_food};
use crate::engine::{Cell, Direction, Game, Random, Scene};

/// After so many steps for each cell without a meal it takes any risk, so that the game ends.
const PATIENCE: usize = 16;
/// Among rocks it can take much longer to find a safe meal, the more so on a large board.
const PATIENCE_AMONG_ROCKS: usize = 120;
const STROLLS: usize = 16;
/// The mean number of steps for which a stroll keeps its order of preference.
const STROLL_LEG: u16 = 64;

#[derive(Clone, Debug)]
pub struct Survival {
    random: Random,
    /// Steps since the snake's length last changed.
    hunger: usize,
    length: usize,
    /// Only where rocks fall.
    rockfall: Option<Rockfall>,
}

impl Survival {
    pub fn new(game: &Game) -> Self {
        Self { random: Random::new(0), hunger: 0, length: 0, rockfall: Rockfall::new(game) }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn forget_rockfall(&mut self) {
        self.rockfall = None;
    }

    /// The cells to go through next. Those still `ahead` from last time hold until a meal.
    pub fn route(&mut self, roads: &Roads, game: &Game, ahead: &[Cell]) -> Vec<Cell> {
        let scene = game.scene();
        let length = scene.snake().length();
        self.hunger = if length == self.length { self.hunger + 1 } else { 0 };
        self.length = length;
        if self.hunger > 0 && !ahead.is_empty() {
            return ahead.to_vec();
        }
        let most = if self.rockfall.is_some() { PATIENCE_AMONG_ROCKS } else { PATIENCE };
        if self.hunger > (roads.area() / 3).clamp(PATIENCE, most) * roads.area() {
            return way_to_food(scene).unwrap_or_else(|| self.stroll(scene, 1));
        }
        if let Some(rockfall) = self.rockfall.as_mut().filter(|_| length >= Rockfall::SHORTEST) {
            let route = rockfall.route(game, self.hunger, &mut self.random);
            return route.unwrap_or_else(|| self.stroll(scene, length));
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

/// A step after which the whole snake lies along the streets. A fixed start on 5 columns can need
/// one, as its tail bends round a corner the wrong way.
fn step_onto_streets(roads: &Roads, scene: &Scene) -> Option<Cell> {
    moves(scene).find(|&cell| roads.carry(imagine(scene, &[cell]).snake()))
}
