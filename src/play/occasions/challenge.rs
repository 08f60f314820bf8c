//! A stage or a puzzle, and its stars.

use crate::engine::{Direction, Params};
use crate::journey::{Challenge, Hint, MOST_STARS};
use crate::play::session::Session;
use crate::text::{Message, Text, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub challenge: Challenge,
    /// That this game has earned.
    pub stars: u8,
    /// The most that any has.
    pub best_stars: u8,
    is_match: bool,
}

impl Progress {
    pub fn of(session: &Session, challenge: Challenge) -> Self {
        let game = session.play().game();
        let best_stars = session.store().profile().records.stars(challenge);
        Self {
            challenge,
            stars: challenge.stars_for(game),
            best_stars,
            is_match: game.versus().is_some(),
        }
    }

    /// The goal, and any tip.
    pub fn brief(&self, params: &Params) -> Message {
        phrase::aim_and_tip(params.aim(), self.challenge.tip())
    }

    /// What it takes to get so many stars, from 2.
    pub fn star_limit(&self, stars: u8) -> Option<Message> {
        let limit = *self.challenge.limits().get(usize::from(stars).checked_sub(2)?)?;
        Some(match limit {
            _ if self.challenge.is_puzzle() => phrase::step_count(limit),
            0 if self.is_match => Text::NoRoundLost.into(),
            _ if self.is_match => phrase::rounds_lost(limit),
            _ => phrase::seconds(limit),
        })
    }

    /// After a win: what the next star takes.
    pub(super) fn next_star(&self) -> Option<Message> {
        Some(phrase::next_star(self.star_limit(self.stars + 1)?))
    }

    /// For a screen reader.
    pub fn stars_won(&self) -> Option<Message> {
        (self.stars > 0).then(|| phrase::stars_of(self.stars, MOST_STARS))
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
