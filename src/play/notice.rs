//! Something that went wrong, which the player must be told.

use crate::link::LinkError;
use crate::profile::{ReadError, StorageError};
use crate::replay::CodeError;
use crate::text::{Language, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
pub enum Notice {
    Link(#[from] LinkError),
    File(#[from] ReadError),
    Storage(#[from] StorageError),
}

impl Notice {
    pub fn message(self, language: Language) -> String {
        match self {
            Self::Link(error) => error.message(language),
            Self::File(error) => language.fill(Text::NothingChanged, &[&error.message(language)]),
            Self::Storage(error) => error.message(language).into(),
        }
    }
}

impl From<CodeError> for Notice {
    fn from(error: CodeError) -> Self {
        Self::Link(error.into())
    }
}
