//! The computer snakes of a match. `docs/versus.md` says how they play, and how well.

pub mod arena;

mod boss;
mod forage;
mod ground;
mod instinct;
mod options;
mod position;
mod search;
mod survey;

#[cfg(test)]
mod tests;

use crate::engine::versus::Skill;
use crate::engine::{Direction, Game};
pub use boss::{Boss, BossRival};
use ground::Ground;
use options::first_moves;
use position::Position;

/// Plays in a match, seeing only the board. The same board always gets the same move, on any machine.
///
/// ```
/// use snake::{Game, Rival, RoundResult, Skill};
///
/// let mut game = Game::new("size=11&rivals=1".parse()?, 1);
/// let rival = Rival::new(&game, Skill::Hard);
/// while game.round_result().is_none() {
///     game.step_all(&[None, Some(rival.steer(&game, 1))]);
/// }
/// assert_eq!(game.round_result(), Some(RoundResult::Winner(1)));
/// # Ok::<(), snake::SetupError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rival {
    skill: Skill,
}

impl Rival {
    /// A rival for this game. It can steer any of its snakes, in any round.
    pub const fn new(_game: &Game, skill: Skill) -> Self {
        Self { skill }
    }

    /// The direction for the next step of the snake with this number.
    pub fn steer(&self, game: &Game, snake: usize) -> Direction {
        if game.arena().is_some() {
            return arena::Contender(self.skill).course(game, snake).unwrap_or(Direction::Up);
        }
        let scene = game.scene();
        let Some(own) = scene.snakes.get(snake).filter(|it| !it.is_out()) else {
            return Direction::Up;
        };
        let search = |work| {
            let ground = Ground::new(&scene.board);
            let errand = forage::errand(game, snake, self.skill);
            let position = Position::new(&ground, game, snake, errand);
            search::best_turn(position, first_moves(scene, snake), work)
        };
        let turn = match self.skill {
            Skill::Easy => instinct::easy(scene, snake),
            Skill::Normal => instinct::normal(scene, snake),
            Skill::Hard if game.setup().params().twists.leave_moves_alone() => search(0),
            Skill::Hard => search(search::WORK_AMONG_TWISTS),
            Skill::Expert => search(search::EXPERT_WORK),
        };
        turn.unwrap_or(own.heading)
    }
}
