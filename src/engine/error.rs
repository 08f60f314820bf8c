//! Why parameters make no game.

use super::Param;
use super::twists::Twist;
use crate::text::{Language, Text};

/// Why settings make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    // Programs may rely on this being an enum, and an enum cannot have a private variant.
    #[doc(hidden)]
    #[error(transparent)]
    Problem(SetupProblem),
}

impl SetupError {
    /// The name of the link parameter at fault.
    pub const fn parameter(&self) -> &'static str {
        let Self::Problem(problem) = self;
        problem.param().name()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
pub enum SetupProblem {
    BadValue(Param),
    TopLevelTooLow {
        level: u8,
    },
    TooLong {
        longest: u16,
    },
    /// This option of the twist needs both sides of the board to be so long.
    BoardTooSmall {
        twist: &'static Twist,
        option: &'static str,
        side: u8,
    },
    /// The twist's pieces fit nowhere beside the snake.
    NoRoom(&'static Twist),
}

impl SetupProblem {
    const fn param(self) -> Param {
        match self {
            Self::BadValue(param) => param,
            Self::TopLevelTooLow { .. } => Param::MaxLevel,
            Self::TooLong { .. } => Param::Length,
            Self::BoardTooSmall { twist, .. } | Self::NoRoom(twist) => Param::Twist(twist),
        }
    }

    pub fn message(self, language: Language) -> String {
        let name = self.param().name();
        match self {
            Self::BadValue(param) => {
                language.fill(Text::MustBe, &[&name, &param.allowed(language)])
            }
            Self::TopLevelTooLow { level } => language.fill(Text::TopLevelTooLow, &[&level]),
            Self::TooLong { longest } => language.fill(Text::TooLong, &[&longest]),
            Self::BoardTooSmall { option, side, .. } => {
                language.fill(Text::BoardTooSmall, &[&name, &option, &side])
            }
            Self::NoRoom(_) => language.fill(Text::NoRoom, &[&name]),
        }
    }
}
