//! Something that went wrong, which the player must be told.

use crate::link::LinkError;
use crate::profile::{ReadError, StorageError};
use crate::replay::CodeError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Link(LinkError),
    File(ReadError),
    Storage(StorageError),
}

impl From<CodeError> for Notice {
    fn from(error: CodeError) -> Self {
        Self::Link(LinkError::Replay(error))
    }
}
