//! The computer snakes of the arena. `docs/arena.md` says how they play, and how well.
//!
//! A character chooses an aim, and all find their way there alike. They remember nothing, so a game
//! goes on the same from a save.

mod aims;
mod cast;
mod outlook;
mod talent;
mod ways;

#[cfg(test)]
mod tests;

pub use cast::{CAST, Character};

use crate::engine::arena::Gait;
use crate::engine::versus::Skill;
use crate::engine::{Direction, Game};
use outlook::Outlook;

/// Steers any snake of an arena, in that snake's character.
#[derive(Clone, Copy, Debug)]
pub struct Contender(pub Skill);

impl Contender {
    /// What the next step is to be given, so `None` where it does not boost.
    pub fn steer(self, game: &Game, snake: usize) -> Option<Direction> {
        match game.arena()?.gait(snake) {
            Gait::Rests => None,
            Gait::Moves => self.course(game, snake),
            Gait::MayBoost => {
                let outlook = Outlook::of(game, snake, self.0)?;
                let aim = Some(aims::aim(&outlook)).filter(|aim| aim.is_urgent)?;
                ways::towards(&outlook, aim.goal)
            }
        }
    }

    /// Where it would go if it had to move.
    pub fn course(self, game: &Game, snake: usize) -> Option<Direction> {
        let outlook = Outlook::of(game, snake, self.0)?;
        if ways::is_caught_out(&outlook) {
            return Some(outlook.own.heading);
        }
        ways::towards(&outlook, aims::aim(&outlook).goal)
    }
}
