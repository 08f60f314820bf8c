//! What can be wrong with a code.

use super::{MAX_CODE_LENGTH, MAX_STEPS};
use crate::text::{Message, Text, phrase};

/// Why a replay code cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum CodeError {
    /// Its end is missing.
    CutShort,
    /// It was changed, or never was a code.
    Altered,
    /// A newer version of the game made it.
    Newer,
    /// It has too many characters or steps.
    TooLong,
}

impl CodeError {
    pub(crate) fn message(self) -> Message {
        match self {
            Self::CutShort => Text::CodeCutShort.into(),
            Self::Altered => Text::CodeAltered.into(),
            Self::Newer => Text::CodeNewer.into(),
            Self::TooLong => phrase::code_too_long(MAX_CODE_LENGTH, MAX_STEPS),
        }
    }

    pub(crate) const fn of_a_map(self) -> Text {
        match self {
            Self::CutShort => Text::MapCutShort,
            Self::Altered => Text::MapAltered,
            Self::Newer => Text::MapNewer,
            Self::TooLong => Text::MapTooLong,
        }
    }
}
