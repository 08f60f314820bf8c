//! A game that is played for the highest score.

use super::Figure;
use super::split::{Splits, splits_of};
use crate::play::session::{Improvement, Session};
use crate::profile::Record;
use crate::text::{Message, Text, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points {
    pub score: u32,
    /// That the score has been, whatever poison took later.
    pub highest: u32,
    pub level: Option<u8>,
    pub best: u32,
    pub improvement: Option<Improvement>,
    pub splits: Splits,
}

impl Points {
    pub fn of(
        session: &Session,
        record: Option<&Record>,
        improvement: Option<Improvement>,
    ) -> Self {
        let (game, best) = (session.play().game(), record.map_or(0, |record| record.best));
        let (score, highest, level) = (game.score(), game.tally(), game.level());
        Self { score, highest, level, best, improvement, splits: splits_of(session) }
    }

    /// A medal shows the score that earned it.
    pub const fn figure(&self) -> Figure {
        Figure::Score(if self.improvement.is_some() { self.highest } else { self.score })
    }

    /// Whichever of the highest and the last score the figure does not show.
    pub fn other_score(&self) -> Option<Message> {
        (self.highest > self.score).then(|| match self.improvement {
            Some(_) => phrase::ended_on(self.score),
            None => phrase::highest_was(self.highest),
        })
    }

    pub fn nearness(&self) -> Option<Message> {
        let short = self
            .best
            .checked_sub(self.highest)
            .filter(|_| self.improvement.is_none() && self.best > 0)?;
        Some(if short == 0 { Text::LevelWithBest.into() } else { phrase::short_of_best(short) })
    }
}
