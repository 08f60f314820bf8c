//! Simple players, so that these tests do not depend on how the autopilot plays.

use crate::engine::{Cell, Direction, Game, Random, Setup, Snake, Status};
use crate::replay::Run;

/// A shortest way to a prize or else the oldest food, with no thought for what comes after.
pub fn chase(game: &Game) -> Direction {
    let scene = game.scene();
    let goal = scene.prizes().next().or(game.foods().next());
    goal.map_or(game.heading(), |goal| head_for(game, goal))
}

pub fn head_for(game: &Game, goal: Cell) -> Direction {
    let scene = game.scene();
    let distances = scene.board.distances(goal, &|cell| scene.snake().covers(cell));
    let distance = |turn: &Direction| {
        let cell = scene.landing(Some(*turn)).ok();
        cell.map_or(u16::MAX, |cell| distances[scene.board.size().index(cell)].unwrap_or(9999))
    };
    let legal = Direction::ALL.into_iter().filter(|&turn| scene.snake().can_turn(turn));
    legal.min_by_key(distance).unwrap()
}

/// Round every cell in one loop. It wins from the fixed start if the rows are a multiple of 4.
pub fn tour(game: &Game) -> Direction {
    let Cell { x, y } = game.scene().snake().head().cell;
    let (last_col, last_row) = (game.setup().cols() - 1, game.setup().rows() - 1);
    match y % 2 {
        _ if x == 0 && y > 0 => Direction::Up,
        0 if x < last_col => Direction::Right,
        1 if x > 1 || y == last_row => Direction::Left,
        _ => Direction::Down,
    }
}

/// Mostly chases, but now and then presses anything at all.
pub fn stumble(game: &Game, random: &mut Random) -> Direction {
    if random.below(40) == 0 { random.pick(Direction::ALL) } else { chase(game) }
}

/// A turn for each snake of a match: any that is not into something, and now and then any at all.
pub fn wander(game: &Game, random: &mut Random) -> Vec<Option<Direction>> {
    let scene = game.scene();
    let turn = |snake: &Snake| {
        let first = random.pick(Direction::ALL);
        let is_free = |&turn: &Direction| {
            scene.board.destination(snake.head().cell, turn).is_ok_and(|cell| !scene.covers(cell))
        };
        let safe = (0..4).map(|quarters| first.turned(quarters)).find(is_free);
        safe.filter(|_| random.below(30) > 0).or(Some(first))
    };
    scene.snakes.iter().map(turn).collect()
}

/// Plays until the game ends, or for so many turns.
pub fn play(
    setup: Setup,
    seed: u64,
    turns: u32,
    mut player: impl FnMut(&Game) -> Direction,
) -> Run {
    let mut run = Run::new(setup, seed);
    for _ in 0..turns {
        if run.game().status() != Status::Playing {
            break;
        }
        run.step(Some(player(run.game())));
    }
    run
}
