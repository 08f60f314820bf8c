//! The one figure that sums a game up in a list.

use std::fmt;

use crate::engine::versus::MOST_SNAKES;
use crate::engine::{Params, Speed};
use crate::profile::{Ending, Outcome};
use crate::replay::Mark;
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Score(u32),
    /// Of a sprint that was won.
    Time(Speed, u64),
    /// Those that each of so many snakes has won.
    Rounds([u8; MOST_SNAKES], usize),
}

impl Figure {
    pub fn of(params: &Params, score: u32, outcome: Option<&Outcome>) -> Self {
        match outcome {
            Some(Outcome { rounds, .. }) if !rounds.is_empty() => {
                let won = std::array::from_fn(|snake| rounds.get(snake).copied().unwrap_or(0));
                Self::Rounds(won, rounds.len().min(MOST_SNAKES))
            }
            Some(Outcome { ending: Ending::Won, ms, .. }) if is_sprint(params) => {
                Self::Time(params.speed, *ms)
            }
            _ => Self::Score(score),
        }
    }

    pub fn of_best(params: &Params, score: u32, time_ms: Option<u64>) -> Self {
        let time = time_ms.filter(|_| is_sprint(params));
        time.map_or(Self::Score(score), |ms| Self::Time(params.speed, ms))
    }

    /// What a race compares. The parameters are a setup's, so a map's food is its goal.
    pub fn of_mark(params: &Params, mark: Mark) -> Self {
        let is_finished = params.goal.is_some_and(|goal| mark.score >= goal.into());
        if is_finished { Self::Time(params.speed, mark.ms) } else { Self::Score(mark.score) }
    }

    /// Steps would look like a score without their word.
    pub fn with_unit(self) -> Message {
        match self {
            Self::Time(speed, ms) => speed.measure(ms),
            _ => self.to_string().into(),
        }
    }
}

fn is_sprint(params: &Params) -> bool {
    params.goal.is_some() || params.map.is_some_and(|map| map.has_food())
}

/// Such as `14`, `1:05.34` or `3–1`.
impl fmt::Display for Figure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match *self {
            Self::Score(score) => score.to_string(),
            Self::Time(speed, ms) => speed.figure(ms),
            Self::Rounds(won, snakes) => won.map(|won| won.to_string())[..snakes].join("–"),
        })
    }
}
