//! The computer snakes of a match. `docs/versus.md` says how they play, and how well.

pub mod arena;

mod boss;
mod ground;
mod instinct;
mod position;
mod search;
mod survey;

#[cfg(test)]
mod tests;

use crate::engine::versus::Skill;
use crate::engine::{Direction, Game};
pub use boss::{Boss, BossRival};
use ground::Ground;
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
    ground: Ground,
}

impl Rival {
    /// A rival for this game. It can steer any of its snakes, in any round.
    pub fn new(game: &Game, skill: Skill) -> Self {
        Self { skill, ground: Ground::new(&game.scene().board) }
    }

    /// The direction for the next step of the snake with this number.
    pub fn steer(&self, game: &Game, snake: usize) -> Direction {
        if game.arena().is_some() {
            return arena::Contender(self.skill).course(game, snake).unwrap_or(Direction::Up);
        }
        let scene = game.scene();
        let own = scene.snakes.get(snake).filter(|_| self.ground.fits(&scene.board));
        let Some(own) = own.filter(|own| !own.is_out()) else { return Direction::Up };
        let search = |work| search::best_turn(Position::new(&self.ground, scene, snake), work);
        let turn = match self.skill {
            Skill::Easy => instinct::easy(scene, snake),
            Skill::Normal => instinct::normal(scene, snake),
            Skill::Hard => search(0),
            Skill::Expert => search(search::EXPERT_WORK),
        };
        turn.unwrap_or(own.heading)
    }
}
