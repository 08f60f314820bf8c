//! After every fifth food, a prize that loses value with each step.

use super::Twist;
use crate::engine::{Cell, Game, Params, Random, Scene, Step};

const FOODS_PER_BONUS: u32 = 5;
const TOP_POINTS: u32 = 10;
/// Steps allowed beyond the shortest way there.
const SPARE_STEPS: u16 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    pub cell: Cell,
    /// It can still be eaten on this many more steps.
    pub steps_left: u16,
    pub lifetime: u16,
}

impl Bonus {
    /// What it scores if the next step eats it.
    pub fn points(self) -> u32 {
        (TOP_POINTS * u32::from(self.steps_left)).div_ceil(self.lifetime.into())
    }
}

#[derive(Debug)]
pub struct Bonuses;

impl Twist for Bonuses {
    fn is_on(&self, params: &Params) -> bool {
        params.bonus
    }

    fn after_move(&self, game: &mut Game, step: &mut Step) {
        let mut is_due = step.ate && game.eaten.is_multiple_of(FOODS_PER_BONUS);
        if let Some(bonus) = game.scene.bonus.take() {
            if bonus.cell == game.scene.snake.head().cell {
                step.bonus = bonus.points();
                game.score += step.bonus;
            } else if game.scene.foods.contains(&bonus.cell) {
                // Food keeps its place, so that it is the same with and without bonuses.
                is_due = true;
            } else if bonus.steps_left > 1 {
                game.scene.bonus = Some(Bonus { steps_left: bonus.steps_left - 1, ..bonus });
            }
        }
        if is_due {
            let candidates = Random::stream(game.seed, "bonus", game.eaten / FOODS_PER_BONUS);
            game.scene.bonus = place(&game.scene, candidates);
        }
    }
}

fn place(scene: &Scene, candidates: Random) -> Option<Bonus> {
    let Scene { board, snake, .. } = scene;
    let cell = candidates.first_cell(board.size(), &|cell| scene.is_free(cell))?;
    let distance = |avoid: &dyn Fn(Cell) -> bool| {
        board.distances(snake.head().cell, avoid)[board.size().index(cell)]
    };
    // Where the body bars every way there, allow time for all of it to pass.
    let steps = distance(&|cell| snake.covers(cell))
        .or_else(|| Some(distance(&|_| false)? + snake.length() as u16))?;
    let lifetime = steps + SPARE_STEPS;
    Some(Bonus { cell, steps_left: lifetime, lifetime })
}
