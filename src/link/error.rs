//! Why a link, or the menu's form, opens nothing.

use crate::engine::{SetupProblem, allowed_range};
use crate::journey::Challenge;
use crate::replay::CodeError;
use crate::text::{Message, Text, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum LinkError {
    Setup(#[from] SetupProblem),
    Seed,
    Daily,
    Player,
    /// There is no such one of this kind.
    Challenge(Challenge),
    Replay(#[from] CodeError),
}

impl LinkError {
    /// The name at fault, which is also that of its field in the menu.
    pub const fn parameter(self) -> &'static str {
        match self {
            Self::Setup(problem) => problem.parameter(),
            Self::Challenge(challenge) => challenge.kind(),
            Self::Seed => "seed",
            Self::Daily => "daily",
            Self::Player => "player",
            Self::Replay(_) => "replay",
        }
    }

    pub fn message(self) -> Message {
        let allowed = match self {
            Self::Setup(problem) => return problem.message(),
            Self::Replay(error) => return error.message(),
            Self::Seed => allowed_seeds(),
            Self::Challenge(challenge) => allowed_range(1, challenge.last_number()),
            Self::Daily => Text::AllowedDaily.into(),
            Self::Player => phrase::allowed_one_of("human, autopilot"),
        };
        phrase::must_be(self.parameter(), allowed)
    }

    /// The same, with each field called by its label.
    pub fn menu_message(self) -> Message {
        match self {
            Self::Setup(problem) => problem.menu_message(),
            Self::Seed => phrase::must_be(Text::Seed, allowed_seeds()),
            _ => self.message(),
        }
    }
}

fn allowed_seeds() -> Message {
    allowed_range(0, u64::MAX)
}
