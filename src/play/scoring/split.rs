//! The times at which so many foods were eaten, against those of the best.

use crate::play::session::Session;
use crate::replay::{MOST_SPLITS, segments, split_foods};
use crate::text::{Message, clock, phrase, seconds};

pub type Splits = [Option<Split>; MOST_SPLITS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub foods: u32,
    /// Once they have been eaten.
    pub time_ms: Option<u64>,
    /// The same split of the player's best.
    pub best_ms: Option<u64>,
    /// In a sprint, the least that any game has taken from the split before to this one.
    pub best_segment_ms: Option<u64>,
    /// This game has just bettered that.
    pub is_gold: bool,
}

/// A stage has its stars instead, and a game of steps has no times.
pub fn splits_of(session: &Session) -> Splits {
    let (play, setup) = (session.play(), session.play().game().setup());
    let attempt =
        play.attempt().filter(|_| play.plan().challenge().is_none() && !setup.is_by_step());
    let (all_foods, is_sprint) = (split_foods(setup), setup.params().goal.is_some());
    std::array::from_fn(|index| {
        let foods = *all_foods.get(index)?;
        let best_ms = session.judge().splits_to_beat.get(index).copied();
        let (attempt, to_beat) = (attempt?, session.judge().segments_to_beat.get(index).copied());
        let meals = attempt.run.meals();
        let own =
            segments(&meals.splits(setup)).nth(index).filter(|_| attempt.origin.can_set_best());
        let best_segment_ms = own.into_iter().chain(to_beat).min().filter(|_| is_sprint);
        let is_gold = to_beat.is_some() && best_segment_ms.is_some() && best_segment_ms < to_beat;
        Some(Split { foods, time_ms: meals.time_of(foods), best_ms, best_segment_ms, is_gold })
    })
}

/// Between two times as a clock shows them, so that the three figures add up.
pub const fn shown_lead_ms(time_ms: u64, best_ms: u64) -> i64 {
    ((best_ms / 10) as i64 - (time_ms / 10) as i64).saturating_mul(10)
}

impl Split {
    /// The best segments end to end, once each has been played: the best time in reach.
    pub fn sum_of_best(splits: &[Self]) -> Option<u64> {
        let add = |sum: u64, split: &Self| Some(sum.saturating_add(split.best_segment_ms?));
        splits.iter().try_fold(0, add).filter(|&sum| sum > 0)
    }

    pub fn lead_ms(self) -> Option<i64> {
        Some(shown_lead_ms(self.time_ms?, self.best_ms?))
    }

    /// Such as `25 foods: 1:05.34 (−2.43)`, where minus means sooner than the best.
    pub fn describe(&self) -> Message {
        let line = phrase::split_at(self.foods, clock(self.time_ms.unwrap_or(0)));
        self.gap().map_or(line.clone(), |gap| phrase::with_gap(line, gap))
    }

    pub fn gap(&self) -> Option<String> {
        self.lead_ms().map(|lead| format!("{}{}", if lead > 0 { '−' } else { '+' }, seconds(lead)))
    }
}
