//! A player that looks at a game and returns a direction. `docs/autopilot.md` says why it wins.

mod circuit;
mod detour;
mod forecast;
mod hazards;
mod lookahead;
mod outlook;
mod planner;
mod ramp;
mod roads;
mod rockfall;
mod safety;
mod search;
mod streets;
mod successors;
mod survival;
mod tour;
mod trail;
mod ways;

#[cfg(test)]
mod tests;

use crate::engine::twists::TwistSet;
use crate::engine::versus::Skill;
use crate::engine::{Cell, Direction, Game, Params, Scene, Setup};
use crate::rival::Rival;
use lookahead::Lookahead;
use planner::Planner;
use roads::{Roads, Spot};
use survival::Survival;
use ways::landing;

pub(crate) use ways::is_dead_end;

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
    roads: Roads,
    planner: Planner,
    survival: Survival,
    /// It takes the place of both on a map, and where twists change what a move does.
    lookahead: Option<Lookahead>,
    /// It takes the place of all those among other snakes.
    rival: Option<Rival>,
    /// The cells ahead, starting with the one that the last call steered to.
    route: Vec<Cell>,
}

impl Autopilot {
    /// An autopilot for this game, best made before the first step.
    pub fn new(game: &Game) -> Self {
        let roads = Roads::new(&game.scene().board);
        let is_plain =
            game.setup().map().is_none() && game.setup().params().twists.leave_moves_alone();
        Self {
            planner: Planner::new(&roads),
            survival: Survival::new(game),
            lookahead: (!is_plain).then(Lookahead::new),
            rival: (!game.setup().lineup().is_alone()).then(|| Rival::new(game, Skill::Expert)),
            roads,
            route: Vec::new(),
        }
    }

    /// It never waits for a safe moment to let a rock fall, which can take minutes.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn impatient(game: &Game) -> Self {
        let mut autopilot = Self::new(game);
        autopilot.survival.forget_rockfall();
        autopilot
    }

    /// The direction for the next step. Call it once before each [`Game::step`].
    pub fn steer(&mut self, game: &Game) -> Direction {
        if let Some(rival) = &self.rival {
            return rival.steer(game, 0);
        }
        if let Some(lookahead) = &mut self.lookahead {
            let turn = lookahead.steer(game);
            self.route =
                game.scene().landing(Some(turn)).into_iter().chain(lookahead.cells()).collect();
            return turn;
        }
        let scene = game.scene();
        let ahead = self.plan(game);
        self.route = if scene.board.fixtures().is_empty() && self.roads.carry(scene.snake()) {
            self.street_route(scene, &ahead)
        } else {
            self.survival.route(&self.roads, game, &ahead)
        };
        let next = self.route.first().copied();
        let turn = Direction::ALL.into_iter().find(|&turn| landing(scene, turn) == next);
        turn.unwrap_or(scene.snake().heading)
    }

    /// Does the slow part of [`Autopilot::steer`] until it is late, and says whether that was all.
    pub(crate) fn think(&mut self, game: &Game, is_late: &dyn Fn() -> bool) -> bool {
        self.rival.is_some() || self.lookahead.as_mut().is_none_or(|it| it.think(game, is_late))
    }

    /// The cells it means to go through next, from the one after the head up to the food.
    pub(crate) fn plan(&self, game: &Game) -> Vec<Cell> {
        match self.route.split_first() {
            Some((&first, rest)) if first == game.scene().snake().head().cell => rest.to_vec(),
            _ => Vec::new(),
        }
    }

    /// Whether it is certain to win every game with this setup.
    pub(crate) fn always_wins(setup: Setup) -> bool {
        let Params { length, random_start, twists, lineup, map, .. } = *setup.params();
        length <= 3
            && !random_start
            && twists == TwistSet::NONE
            && lineup.is_alone()
            && map.is_none()
    }

    fn street_route(&mut self, scene: &Scene, ahead: &[Cell]) -> Vec<Cell> {
        let Self { roads, planner, .. } = self;
        let Some(goal) = goal(scene, ahead.last()) else { return Vec::new() };
        // A route made off the streets may leave them again.
        let mut from = scene.snake().head().cell;
        let on_streets =
            |&to: &Cell| roads.lead(std::mem::replace(&mut from, to), to).then(|| roads.spot(to));
        let ahead: Vec<Spot> = ahead.iter().map_while(on_streets).collect();
        let spots = planner.improve(roads, scene.snake(), roads.spot(goal), &ahead);
        let cell = |&spot: &Spot| {
            let spare = roads.spare_on(spot);
            let is_wanted = |cell: &Cell| *cell == goal || scene.foods.contains(cell);
            spare.filter(is_wanted).unwrap_or(scene.board.size().cell(spot))
        };
        let mut route: Vec<Cell> = spots.iter().map(cell).collect();
        // Where two cells share a spot, a meal beside the tail would leave the snake on both.
        let tail = scene.snake().tail().cell;
        if spots[0] == roads.spot(tail) && scene.snake().length() < roads.spot_count() {
            route[0] = tail;
        }
        route
    }
}

/// A prize, or else the food already aimed for, or else the nearest.
fn goal(scene: &Scene, aim: Option<&Cell>) -> Option<Cell> {
    let head = scene.snake().head().cell;
    (scene.prizes().next()).or(aim.copied().filter(|aim| scene.foods.contains(aim))).or(scene
        .foods
        .iter()
        .copied()
        .min_by_key(|food| food.distance(head)))
}
