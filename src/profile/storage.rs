//! One stored document and its copy in memory, which carries on alone when storage fails.

use super::document::{self, Document};
use super::{ReadError, StorageError};

/// Text by key, shared with other tabs.
pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;
    fn set(&self, key: &str, text: &str) -> Result<(), StorageError>;
}

pub trait Merge: Document + Default {
    /// Takes in what storage holds now, which another tab may have written.
    fn absorb(&mut self, stored: Self, has_unsaved_changes: bool);
}

#[derive(Default)]
pub struct StoredDocument<T> {
    pub value: T,
    /// What storage held when last read or written, so that unchanged text is not parsed again.
    seen: Option<String>,
    has_unsaved_changes: bool,
}

impl<T: Merge> StoredDocument<T> {
    pub fn refresh(&mut self, storage: &dyn Storage) -> Result<(), StorageError> {
        let text = storage.get(T::FORMAT)?;
        if let Some(text) = text.as_ref().filter(|&text| Some(text) != self.seen.as_ref()) {
            let stored = document::read(text).map_err(|error| match error {
                ReadError::Newer => StorageError::Newer,
                _ => StorageError::Unreadable,
            })?;
            self.value.absorb(stored, self.has_unsaved_changes);
        }
        self.seen = text;
        Ok(())
    }

    /// Reads before it writes, so it overwrites neither another tab's work nor what it cannot read.
    /// The change is made in memory whatever happens.
    pub fn change(
        &mut self,
        storage: &dyn Storage,
        change: impl FnOnce(&mut T),
    ) -> Result<(), StorageError> {
        let refreshed = self.refresh(storage);
        change(&mut self.value);
        self.has_unsaved_changes = true;
        refreshed?;
        let text = document::write(&self.value);
        if self.seen.as_ref() != Some(&text) {
            storage.set(T::FORMAT, &text)?;
            self.seen = Some(text);
        }
        self.has_unsaved_changes = false;
        Ok(())
    }

    /// Moves unreadable text to a key of its own, so that saving can go on.
    pub fn set_aside(&mut self, storage: &dyn Storage, now: u64) -> Result<(), StorageError> {
        if self.refresh(storage) == Err(StorageError::Unreadable)
            && let Some(text) = storage.get(T::FORMAT)?
        {
            storage.set(&format!("{}.unreadable.{now}", T::FORMAT), &text)?;
            storage.set(T::FORMAT, &document::write(&self.value))?;
        }
        Ok(())
    }
}
