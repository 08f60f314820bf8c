//! Something that went wrong, or looks as if it had, which the player must be told.

use crate::engine::Size;
use crate::link::LinkError;
use crate::profile::{ImportError, ReadError, StorageError};
use crate::replay::CodeError;
use crate::text::{Language, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
pub enum Notice {
    Link(#[from] LinkError),
    /// The same kinds of mistake, made in the menu.
    Form(LinkError),
    /// The field with this label holds no length that a side can have.
    Side(Text),
    Import(#[from] ImportError),
    /// The export leaves out what could not be read.
    PartialExport,
    /// An app on an iPhone's home screen shares no storage with the browser.
    OwnStorage,
    /// This browser clears the storage of a site that is not visited.
    StorageGetsCleared,
    Storage(#[from] StorageError),
}

impl Notice {
    pub fn message(self, language: Language) -> String {
        match self {
            Self::Link(error) => error.message(language),
            Self::Form(error) => error.menu_message(language),
            Self::Side(label) => {
                let allowed =
                    language.fill(Text::AllowedRange, &[&Size::MIN_SIDE, &Size::MAX_SIDE]);
                language.fill(Text::MustBe, &[&language.say(label), &allowed])
            }
            Self::OwnStorage => language.say(Text::OnHomeScreen).into(),
            Self::StorageGetsCleared => language.say(Text::StorageGetsCleared).into(),
            Self::Import(error) => error.message(language),
            Self::PartialExport => language.say(Text::PartialExport).into(),
            Self::Storage(error) => error.message(language).into(),
        }
    }
}

impl From<CodeError> for Notice {
    fn from(error: CodeError) -> Self {
        Self::Link(error.into())
    }
}

impl From<ReadError> for Notice {
    fn from(error: ReadError) -> Self {
        Self::Import(error.into())
    }
}
