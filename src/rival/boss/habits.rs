//! What each boss cannot help doing. It depends on nothing that the player cannot see.

use std::ops::Range;

use super::cast::Boss;
use super::sidling;
use crate::engine::{Cell, Direction, Game, Scene, Snake, Terrain};
use crate::rival::options::options;

const NAP_STEPS: u32 = 6;
const CHARGE_STEPS: usize = 4;
/// The yeti is too slow for anything nearer, and cannot see further.
const YETI_SIGHT: Range<usize> = 3..7;
/// Cinder is always after the player's food, and it shows once their heads are so near.
const GLARE: u8 = 4;
const PORTAL_PULL: usize = 3;

impl Boss {
    /// The turn that its habit forces on it now, if any.
    pub fn impulse(self, game: &Game) -> Option<Direction> {
        let scene = game.scene();
        let own = scene.snakes.get(Self::SNAKE).filter(|_| game.round_result().is_none())?;
        match self {
            Self::Barley => nap(game, own),
            Self::Pinch => sidling::forced_turn(scene),
            Self::Yeti => charge(game, own),
            Self::Cinder => snatch(scene, own),
            Self::Nova => dive(scene, own),
        }
    }

    /// Whether its face gives the habit away now.
    pub fn shows_habit(self, game: &Game) -> bool {
        let player = game.scene().snake().head().cell;
        let is_near = game.scene().heads().all(|head| head.distance(player) <= GLARE);
        (self != Self::Cinder || is_near) && self.impulse(game).is_some()
    }
}

/// Straight on comes first.
fn ways(snake: &Snake) -> impl Iterator<Item = Direction> {
    Direction::BENDS.into_iter().map(|quarters| snake.heading.turned(quarters))
}

/// After a meal, Barley goes on with his eyes shut. He knows his own garden, and bumps only into guests.
fn nap(game: &Game, own: &Snake) -> Option<Direction> {
    let (versus, board) = (game.versus()?, &game.scene().board);
    versus.meals[Boss::SNAKE].filter(|&meal| versus.steps - meal < NAP_STEPS)?;
    let is_roomy = |cell| {
        let distances = board.distances(cell, &|cell| own.covers(cell));
        !own.covers(cell) && distances.iter().flatten().count() >= own.length()
    };
    ways(own).find(|&way| board.destination(own.head().cell, way).is_ok_and(is_roomy))
}

/// When the player's head is in line with its own, the yeti runs at it, and then cannot stop.
fn charge(game: &Game, own: &Snake) -> Option<Direction> {
    let (board, player) = (&game.scene().board, game.scene().snake());
    let saw = |steps_ago: usize, way: Direction| {
        let (Some(eye), Some(prey)) = (own.segment(steps_ago), player.segment(steps_ago)) else {
            return false;
        };
        let mut view = board.line(eye.cell, way).take_while(|&cell| board.is_open(cell));
        view.position(|cell| cell == prey.cell).is_some_and(|it| YETI_SIGHT.contains(&it))
    };
    let has_run_straight = |&steps: &usize| {
        steps <= game.round_steps() as usize
            && own.segment(steps - 1).is_some_and(|it| it.entered == own.heading)
    };
    let mut run = (1..CHARGE_STEPS).take_while(has_run_straight);
    let is_free = |way| board.beside(own.head().cell, way).is_some_and(|it| !own.covers(it));
    if run.any(|steps_ago| saw(steps_ago, own.heading)) {
        return Some(own.heading);
    }
    ways(own).find(|&way| is_free(way) && saw(0, way))
}

/// Cinder goes for the food that the player is nearest to, and gives way to nobody.
fn snatch(scene: &Scene, own: &Snake) -> Option<Direction> {
    let from_player = |food: &Cell| food.distance(scene.snake().head().cell);
    let food = scene.foods.iter().copied().min_by_key(from_player)?;
    let to_food = scene.board.distances(food, &|cell| scene.covers(cell));
    let has_room = |&(_, cell): &(Direction, Cell)| {
        scene.board.distances(cell, &|cell| scene.covers(cell)).iter().flatten().count()
            >= own.length()
    };
    let steps = |(way, cell)| Some((to_food[scene.board.size().index(cell)]?, way));
    let ways = options(scene, Boss::SNAKE).filter(has_room).filter_map(steps);
    ways.min_by_key(|&(steps, _)| steps).map(|(_, way)| way)
}

/// Nova takes any portal that she is in line with, and never looks at what lies across its other end.
fn dive(scene: &Scene, own: &Snake) -> Option<Direction> {
    let board = &scene.board;
    let is_still_in_one =
        own.cells().zip(own.cells().skip(1)).any(|(one, next)| one.distance(next) > 1);
    let leads_in = |&way: &Direction| {
        let mut line = board.line(own.head().cell, way).skip(1).take(PORTAL_PULL);
        let obstacle = line.find(|&cell| scene.covers(cell) || !board.is_open(cell));
        obstacle.is_some_and(|cell| matches!(board.terrain(cell), Terrain::Portal(_)))
    };
    ways(own).find(leads_in).filter(|_| !is_still_in_one)
}
