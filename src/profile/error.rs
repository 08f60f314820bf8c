//! What can be wrong with a document, or with the storage that holds it.

use crate::code::CodeError;
use crate::text::{Message, Text, phrase};

/// Room for all that a browser stores, even once an editor has indented it and saved it as UTF-16.
pub const MAX_FILE_BYTES: usize = 25_000_000;
/// More than a browser has room for. Taking them in cannot be cut up, as it is all or nothing.
pub const MAX_FILE_RECORDS: usize = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ReadError {
    /// The browser would not hand the file over.
    Inaccessible,
    TooLarge,
    TooManyRecords,
    Empty,
    NotJson,
    /// JSON, but not the kind of document expected.
    Foreign,
    Newer,
    /// A field is missing or has the wrong type.
    Incomplete,
    /// The setup of this entry, counting from 1, is not one we know.
    BadSetup(usize),
    /// The replay code of this entry, counting from 1, is damaged.
    BadReplay(usize),
    /// So is the code of this map.
    BadMap(usize),
    /// So is this unfinished game.
    BadGame(usize),
}

impl ReadError {
    /// This damage, unless the code at fault is only newer.
    pub(super) const fn unless_newer(self, error: CodeError) -> Self {
        if matches!(error, CodeError::Newer) { Self::Newer } else { self }
    }

    pub fn message(self) -> Message {
        match self {
            Self::Inaccessible => Text::FileUnreadable.into(),
            Self::TooLarge => phrase::file_too_large(MAX_FILE_BYTES / 1_000_000),
            Self::TooManyRecords => phrase::file_too_many_records(MAX_FILE_RECORDS),
            Self::Empty => Text::FileEmpty.into(),
            Self::NotJson => Text::FileNotJson.into(),
            Self::Foreign => Text::FileForeign.into(),
            Self::Newer => Text::FileNewer.into(),
            Self::Incomplete => Text::FileIncomplete.into(),
            Self::BadSetup(entry) => phrase::file_bad_setup(entry),
            Self::BadReplay(entry) => phrase::file_bad_replay(entry),
            Self::BadMap(entry) => phrase::file_bad_map(entry),
            Self::BadGame(entry) => phrase::file_bad_game(entry),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum StorageError {
    /// Blocked or full.
    Unavailable,
    Unreadable,
    /// Some entries of a document cannot be read, but the rest can.
    Damaged,
    Newer,
    /// The game has outgrown what a replay code can hold.
    GameTooLong,
}

impl From<ReadError> for StorageError {
    fn from(error: ReadError) -> Self {
        if error == ReadError::Newer { Self::Newer } else { Self::Unreadable }
    }
}

impl From<CodeError> for StorageError {
    fn from(error: CodeError) -> Self {
        ReadError::Incomplete.unless_newer(error).into()
    }
}

impl StorageError {
    pub fn message(self) -> Message {
        Message::from(match self {
            Self::Unavailable => Text::StorageUnavailable,
            Self::Unreadable => Text::StorageUnreadable,
            Self::Damaged => Text::StorageDamaged,
            Self::Newer => Text::StorageNewer,
            Self::GameTooLong => Text::GameTooLong,
        })
    }
}

/// Why an import changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ImportError {
    File(#[from] ReadError),
    Storage(#[from] StorageError),
}

impl ImportError {
    pub fn message(self) -> Message {
        let cause = match self {
            Self::File(error) => error.message(),
            Self::Storage(StorageError::Unavailable) => Text::NoRoomToImport.into(),
            Self::Storage(error) => error.message(),
        };
        phrase::nothing_changed(cause)
    }
}
