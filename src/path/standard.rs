//! What a medal takes, and what a player has reached.

use crate::engine::Params;
use crate::engine::versus::Skill;
use crate::profile::Record;
use crate::text::{Message, clock, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standard {
    Score(u32),
    /// To finish in so many ms. That is more than any score.
    Time(u64),
    /// To win a match against this skill.
    Rival(Skill),
}

impl Standard {
    /// That which a record of this setup has reached.
    pub fn of(params: &Params, record: &Record) -> Option<Self> {
        if params.lineup.is_versus() {
            return (!record.won.is_zero()).then_some(Self::Rival(params.lineup.skill));
        }
        // Nothing ends that game but a full board.
        let full_board = params.is_for_little_ones().then(|| params.size.area() - params.length);
        let is_finished = params.goal.or(full_board).is_some_and(|it| record.best >= it.into());
        let score = Some(record.best.max(record.furthest)).filter(|&score| score > 0);
        record.best_ms.filter(|_| is_finished).map(Self::Time).or(score.map(Self::Score))
    }

    pub const fn meets(self, other: Self) -> bool {
        match (self, other) {
            (Self::Score(ours), Self::Score(theirs)) => ours >= theirs,
            // As far as the clock shows.
            (Self::Time(ours), Self::Time(theirs)) => ours / 100 <= theirs / 100,
            (Self::Rival(ours), Self::Rival(theirs)) => ours as u8 >= theirs as u8,
            (Self::Time(_), Self::Score(_)) => true,
            _ => false,
        }
    }

    /// How near it is to one that it does not meet. Where there is no ratio, that is half way.
    pub fn percent_of(self, other: Self) -> u32 {
        match (self, other) {
            (Self::Score(ours), Self::Score(theirs)) => ours * 100 / theirs,
            (Self::Time(ours), Self::Time(theirs)) => (theirs * 100 / ours) as u32,
            _ => 50,
        }
    }

    pub fn figure(self) -> Message {
        match self {
            Self::Score(score) => score.into(),
            Self::Time(ms) => clock(ms).into(),
            Self::Rival(skill) => skill.label().into(),
        }
    }

    pub fn task(self) -> Message {
        match self {
            Self::Score(_) => phrase::reach_score(self.figure()),
            Self::Time(_) => phrase::finish_in(self.figure()),
            Self::Rival(_) => phrase::beat_skill(self.figure()),
        }
    }

    /// As a best.
    pub fn boast(self) -> Message {
        match self {
            Self::Score(_) => phrase::best_is(self.figure()),
            Self::Time(_) => phrase::best_time_is(self.figure()),
            Self::Rival(_) => phrase::has_beaten(self.figure()),
        }
    }
}
