//! `localStorage`.

use crate::profile::{Storage, StorageError};
use leptos::prelude::window;

pub struct LocalStorage;

fn storage() -> Result<web_sys::Storage, StorageError> {
    window().local_storage().ok().flatten().ok_or(StorageError::Unavailable)
}

impl Storage for LocalStorage {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        let keys = js_sys::Object::keys(&storage()?.into());
        Ok(keys.iter().filter_map(|key| key.as_string()).collect())
    }

    fn remove(&self, key: &str) -> Result<(), StorageError> {
        storage()?.remove_item(key).map_err(|_| StorageError::Unavailable)
    }

    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        storage()?.get_item(key).map_err(|_| StorageError::Unavailable)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        storage()?.set_item(key, text).map_err(|_| StorageError::Unavailable)
    }
}
