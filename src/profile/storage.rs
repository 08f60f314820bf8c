//! One stored document and its copy in memory, which carries on alone when storage fails.

use super::document::{self, Damage, Document};
use super::{Pauses, StorageError};

/// Text by key, shared with other tabs.
pub trait Storage {
    fn keys(&self) -> Result<Vec<String>, StorageError>;
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;
    fn set(&self, key: &str, text: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str) -> Result<(), StorageError>;
}

/// Moves unreadable text to a key of its own, so that saving can go on.
pub fn move_aside(storage: &dyn Storage, key: &str, now: u64) -> Result<(), StorageError> {
    if let Some(text) = storage.get(key)? {
        storage.set(&format!("{key}.unreadable.{now}"), &text)?;
    }
    storage.remove(key)
}

/// It fitted before. If even so this fails, the next refresh finds what is there.
pub fn put_back(storage: &dyn Storage, key: &str, text: Option<&str>) {
    let _ = text.map_or_else(|| storage.remove(key), |text| storage.set(key, text));
}

pub trait Merge: Document + Clone + Default + PartialEq {
    /// Takes in what storage holds now, which another tab may have written. Says whether that
    /// lacks something that was held here.
    fn absorb(&mut self, stored: Self) -> bool;
}

#[derive(Clone)]
pub struct StoredDocument<T> {
    key: String,
    pub value: T,
    /// What storage held when last read or written, so that unchanged text is not parsed again.
    seen: Option<String>,
    /// Why that text cannot be read.
    error: Option<StorageError>,
    /// The entries of that text that were left out, a line each.
    damage: String,
    /// The last write failed for want of room, or of storage.
    pub is_unsaved: bool,
}

impl<T: Merge> Default for StoredDocument<T> {
    fn default() -> Self {
        Self::new(T::FORMAT.into(), T::default())
    }
}

impl<T: Merge> StoredDocument<T> {
    pub const fn new(key: String, value: T) -> Self {
        Self { key, value, seen: None, error: None, damage: String::new(), is_unsaved: false }
    }

    /// What is wrong with the text last seen.
    pub fn error(&self) -> Option<StorageError> {
        self.error.or((!self.damage.is_empty()).then_some(StorageError::Damaged))
    }

    /// Says whether storage has changed, and now lacks something that is held here.
    pub async fn refresh(
        &mut self,
        storage: &dyn Storage,
        pauses: &mut Pauses,
    ) -> Result<bool, StorageError> {
        let text = storage.get(&self.key)?;
        if text == self.seen {
            return Ok(false);
        }
        (self.seen, self.error, self.damage) = (text, None, String::new());
        let Some(text) = &self.seen else { return Ok(false) };
        match document::read(text, pauses).await {
            Ok((stored, damage)) => {
                self.damage = damage.into_iter().map(|Damage { text, .. }| text + "\n").collect();
                return Ok(self.value.absorb(stored));
            }
            Err(error) => self.error = Some(error.into()),
        }
        Ok(false)
    }

    /// Call right after `refresh`, so as not to write over another tab's work.
    pub fn write(&mut self, storage: &dyn Storage) -> Result<(), StorageError> {
        let result = self.try_to_write(storage);
        self.is_unsaved = result == Err(StorageError::Unavailable);
        result
    }

    fn try_to_write(&mut self, storage: &dyn Storage) -> Result<(), StorageError> {
        if let Some(error) = self.error {
            return Err(error);
        }
        let text = document::write(&self.value);
        if self.seen.as_ref().map_or(self.value == T::default(), |seen| *seen == text) {
            return Ok(());
        }
        self.keep_damage(storage)?;
        storage.set(&self.key, &text)?;
        (self.seen, self.damage) = (Some(text), String::new());
        Ok(())
    }

    fn keep_damage(&self, storage: &dyn Storage) -> Result<(), StorageError> {
        if self.damage.is_empty() {
            return Ok(());
        }
        let key = format!("{}.damaged", self.key);
        let kept = storage.get(&key)?.unwrap_or_default();
        if kept.contains(&self.damage) { Ok(()) } else { storage.set(&key, &(kept + &self.damage)) }
    }

    /// Returns to an earlier copy, in storage too.
    pub fn roll_back(&mut self, storage: &dyn Storage, earlier: Self) {
        if self.seen != earlier.seen {
            put_back(storage, &self.key, earlier.seen.as_deref());
        }
        *self = earlier;
    }

    pub fn set_aside(&self, storage: &dyn Storage, now: u64) -> Result<(), StorageError> {
        match self.error {
            Some(StorageError::Unreadable) => move_aside(storage, &self.key, now),
            _ => Ok(()),
        }
    }
}
