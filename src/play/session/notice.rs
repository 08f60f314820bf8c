//! Something that went wrong, or looks as if it had, which the player must be told.

use crate::engine::{Size, allowed_range};
use crate::link::LinkError;
use crate::profile::{ImportError, ReadError, StorageError};
use crate::replay::CodeError;
use crate::text::{Message, Text, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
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
    pub fn message(self) -> Message {
        match self {
            Self::Link(error) => error.message(),
            Self::Form(error) => error.menu_message(),
            Self::Side(label) => {
                let allowed = allowed_range(Size::MIN_SIDE, Size::MAX_SIDE);
                phrase::must_be(label, allowed)
            }
            Self::OwnStorage => Text::OnHomeScreen.into(),
            Self::StorageGetsCleared => Text::StorageGetsCleared.into(),
            Self::Import(error) => error.message(),
            Self::PartialExport => Text::PartialExport.into(),
            Self::Storage(error) => error.message(),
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
