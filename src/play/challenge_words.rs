//! What is said of a stage or a puzzle.

use super::{Attempt, Summary};
use crate::engine::Direction;
use crate::journey::{Hint, MOST_STARS};
use crate::text::{Language, Text};

impl Summary {
    /// The goal, and any tip.
    pub fn brief(&self, language: Language) -> Option<String> {
        let tip = self.attempt?.challenge.tip(language).unwrap_or_default();
        let aim = self.setup.params().aim(language)?;
        Some(language.fill(Text::AimAndTip, &[&aim, &tip]).trim_end().into())
    }

    /// What it takes to get so many stars, from 2.
    pub fn star_limit(&self, stars: u8, language: Language) -> Option<String> {
        let challenge = self.attempt?.challenge;
        let limit = *challenge.limits().get(usize::from(stars).checked_sub(2)?)?;
        Some(match (self.standing, challenge.is_puzzle()) {
            (Some(_), _) if limit == 0 => language.say(Text::NoRoundLost).into(),
            (Some(_), _) => language.fill(Text::RoundsLost, &[&limit]),
            (None, true) => language.steps(limit),
            (None, false) => language.fill(Text::Seconds, &[&limit]),
        })
    }

    /// After a win: what the next star takes.
    pub(super) fn next_star(&self, language: Language) -> Option<String> {
        let Attempt { stars, .. } = self.attempt.filter(|attempt| attempt.stars > 0)?;
        Some(language.fill(Text::NextStar, &[&self.star_limit(stars + 1, language)?]))
    }

    /// For a screen reader.
    pub(super) fn stars_won(&self, language: Language) -> Option<String> {
        let Attempt { stars, .. } = self.attempt.filter(|attempt| attempt.stars > 0)?;
        Some(language.fill(Text::StarsOf, &[&stars, &MOST_STARS]))
    }
}

impl Hint {
    pub const fn words(self) -> Text {
        match self {
            Self::Go(Direction::Up) => Text::GoUp,
            Self::Go(Direction::Right) => Text::GoRight,
            Self::Go(Direction::Down) => Text::GoDown,
            Self::Go(Direction::Left) => Text::GoLeft,
            Self::Undo => Text::NoWayOn,
        }
    }
}
