//! A game that is played to eat so many foods in the least time.

use super::Figure;
use super::split::{Splits, shown_lead_ms, splits_of};
use crate::engine::{Speed, Status};
use crate::play::session::{Improvement, Session};
use crate::profile::Record;
use crate::text::{Message, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprint {
    pub score: u32,
    pub eaten: u32,
    pub goal: u16,
    pub level: Option<u8>,
    /// It says whether times are shown as steps.
    pub speed: Speed,
    /// Once it is won.
    pub finish_ms: Option<u64>,
    pub best_ms: Option<u64>,
    /// The best as this game began.
    to_beat_ms: Option<u64>,
    pub improvement: Option<Improvement>,
    pub splits: Splits,
}

impl Sprint {
    pub fn of(
        session: &Session,
        goal: u16,
        record: Option<&Record>,
        improvement: Option<Improvement>,
    ) -> Self {
        let game = session.play().game();
        Self {
            score: game.score(),
            eaten: game.tally(),
            goal,
            level: game.level(),
            speed: game.setup().params().speed,
            finish_ms: (game.status() == Status::Won).then(|| game.elapsed_ms()),
            best_ms: record.and_then(|record| record.best_ms),
            to_beat_ms: session.judge().time_to_beat_ms,
            improvement,
            splits: splits_of(session),
        }
    }

    pub fn figure(&self) -> Figure {
        self.finish_ms.map_or(Figure::Score(self.score), |ms| Figure::Time(self.speed, ms))
    }

    pub fn nearness(&self) -> Option<Message> {
        let Some(finish_ms) = self.finish_ms else {
            return Some(phrase::short_of_goal(self.eaten, self.goal));
        };
        let lead_ms = Some(shown_lead_ms(finish_ms, self.to_beat_ms?)).filter(|&lead| lead != 0)?;
        let by = if lead_ms > 0 { phrase::sooner_than_best } else { phrase::later_than_best };
        Some(by(self.speed.gap(lead_ms)))
    }
}
