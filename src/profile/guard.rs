//! A first visit has nothing stored, so it starts without the code that reads. Until that has come,
//! it must not write over what another tab has stored meanwhile.

use std::cell::RefCell;

use super::room::set_making_room;
use super::{Storage, StorageError};

/// While it is up, a key can be changed only if it is empty, or holds what this tab put there.
pub struct Guard {
    storage: Box<dyn Storage>,
    /// By key. `None` once it is lifted.
    written: RefCell<Option<Vec<(String, String)>>>,
}

impl Guard {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, written: RefCell::new(Some(Vec::new())) }
    }

    pub fn lift(&self) {
        self.written.take();
    }

    fn change(&self, key: &str, text: Option<&str>) -> Result<(), StorageError> {
        let change = || {
            text.map_or_else(
                || self.storage.remove(key),
                |it| set_making_room(&*self.storage, key, it),
            )
        };
        let Some(written) = &mut *self.written.borrow_mut() else { return change() };
        let ours = written.iter().find(|it| it.0 == key).map(|it| &it.1);
        if self.storage.get(key)?.as_ref() != ours {
            return Err(StorageError::Unavailable);
        }
        change()?;
        written.retain(|it| it.0 != key);
        written.extend(text.map(|text| (key.into(), text.into())));
        Ok(())
    }
}

impl Storage for Guard {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        self.storage.keys()
    }

    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.storage.get(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        self.change(key, Some(text))
    }

    fn remove(&self, key: &str) -> Result<(), StorageError> {
        self.change(key, None)
    }
}
