//! A player that looks at a game and returns a direction. `docs/autopilot.md` says why it wins.

mod roads;
mod streets;

use crate::engine::{Cell, Direction, Game, Scene, Settings, Setup};
use roads::{Roads, Spot};

/// Plays a game, seeing only what a person sees: never the seed or future food.
///
/// ```
/// use snake::{Autopilot, Game, Status};
///
/// let mut game = Game::new("size=6x6".parse()?, 1);
/// let mut autopilot = Autopilot::new(&game);
/// while game.status() == Status::Playing {
///     let direction = autopilot.steer(&game);
///     game.step(Some(direction));
/// }
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), snake::SetupError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Autopilot {
    streets: Roads,
    /// From the food back to the head.
    route: Vec<Spot>,
}

impl Autopilot {
    /// An autopilot for this game, best made before the first step.
    pub fn new(game: &Game) -> Self {
        Self { streets: Roads::one_way(&game.scene().board), route: Vec::new() }
    }

    /// The direction for the next step. Call it once before each [`Game::step`].
    pub fn steer(&mut self, game: &Game) -> Direction {
        let scene = game.scene();
        let is_legal = |turn: Direction| scene.course(Some(turn)) == turn;
        let landing = |turn: Direction| scene.landing(Some(turn)).ok().filter(|_| is_legal(turn));
        let turn_where = |accept: &dyn Fn(Cell) -> bool| {
            Direction::ALL.into_iter().find(|&turn| landing(turn).is_some_and(accept))
        };
        let head = self.streets.spot(scene.snake.head().cell);
        if !scene.board.fixtures().is_empty() {
            self.route = search(&Roads::two_way(&scene.board), scene, 0);
        } else if !self.streets.carry(scene) {
            self.route.clear();
        } else if self.route.pop() != Some(head) || self.route.is_empty() {
            let shares = |&food: &Cell| {
                scene.snake.cells().any(|cell| self.streets.spot(cell) == self.streets.spot(food))
            };
            let is_last = scene.snake.length() + 1 == scene.board.open_count();
            self.route =
                search(&self.streets, scene, (scene.foods.iter().any(shares) && !is_last).into());
        }
        let next = self.route.last().map(|&spot| self.streets.cell(spot, scene));
        let on_street = |cell| self.streets.exits(head).contains(&self.streets.spot(cell));
        turn_where(&|cell| Some(cell) == next)
            .or_else(|| turn_where(&|cell| on_street(cell) && scene.is_free(cell)))
            .or_else(|| turn_where(&|cell| on_street(cell) && !scene.foods.contains(&cell)))
            .or_else(|| turn_where(&|_| true))
            .unwrap_or(scene.heading)
    }

    /// The cells it means to go through next, from the one after the head up to the food.
    #[doc(hidden)]
    pub fn plan(&self, game: &Game) -> Vec<Cell> {
        self.route.iter().rev().skip(1).map(|&spot| self.streets.cell(spot, game.scene())).collect()
    }

    /// Whether it is certain to win every game with this setup.
    #[doc(hidden)]
    pub fn always_wins(setup: Setup) -> bool {
        let Settings { length, random_start, maze, foods, bonus, portals, rocks, peaceful, .. } =
            *setup.settings();
        let has_twist = maze.is_some() || foods > 1 || bonus || portals || rocks || peaceful;
        length <= 3 && !random_start && !has_twist
    }
}

/// A shortest way to food that counts on the tail moving, from the food back to the next cell.
fn search(roads: &Roads, scene: &Scene, slack: usize) -> Vec<Spot> {
    let mut opens = vec![0; roads.spot_count()];
    for (step, cell) in scene.snake.cells().rev().enumerate() {
        opens[usize::from(roads.spot(cell))] = step + 1 + slack;
    }
    let mut queue = vec![(roads.spot(scene.snake.head().cell), 0, 0)];
    let mut index = 0;
    while let Some(&(spot, step, _)) = queue.get(index) {
        if index > 0 && scene.foods.iter().any(|&food| roads.spot(food) == spot) {
            let mut route = Vec::new();
            while index > 0 {
                route.push(queue[index].0);
                index = queue[index].2;
            }
            return route;
        }
        for &exit in roads.exits(spot) {
            if opens[usize::from(exit)] <= step + 1 {
                opens[usize::from(exit)] = usize::MAX;
                queue.push((exit, step + 1, index));
            }
        }
        index += 1;
    }
    Vec::new()
}
