//! The times at which so many foods were eaten, against those of the best.

use crate::play::session::Session;
use crate::replay::{MOST_SPLITS, split_foods};
use crate::text::{Message, clock, phrase, seconds};

pub type Splits = [Option<Split>; MOST_SPLITS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub foods: u32,
    /// Once they have been eaten.
    pub time_ms: Option<u64>,
    /// The same split of the player's best.
    pub best_ms: Option<u64>,
}

/// A stage has its stars instead, and a game of steps has no times.
pub fn splits_of(session: &Session) -> Splits {
    let (play, setup) = (session.play(), session.play().game().setup());
    let attempt =
        play.attempt().filter(|_| play.plan().challenge().is_none() && !setup.is_by_step());
    let all_foods = split_foods(setup);
    std::array::from_fn(|index| {
        let foods = *all_foods.get(index)?;
        let best_ms = session.judge().splits_to_beat.get(index).copied();
        Some(Split { foods, time_ms: attempt?.run.meals().time_of(foods), best_ms })
    })
}

/// Between two times as a clock shows them, so that the three figures add up.
pub const fn shown_lead_ms(time_ms: u64, best_ms: u64) -> i64 {
    ((best_ms / 100) as i64 - (time_ms / 100) as i64).saturating_mul(100)
}

impl Split {
    pub fn lead_ms(self) -> Option<i64> {
        Some(shown_lead_ms(self.time_ms?, self.best_ms?))
    }

    /// Such as `25 foods: 1:05.3 (−2.4)`, where minus means sooner than the best.
    pub fn describe(&self) -> Message {
        let line = phrase::split_at(self.foods, clock(self.time_ms.unwrap_or(0)));
        self.gap().map_or(line.clone(), |gap| phrase::with_gap(line, gap))
    }

    pub fn gap(&self) -> Option<String> {
        self.lead_ms().map(|lead| format!("{}{}", if lead > 0 { '−' } else { '+' }, seconds(lead)))
    }
}
