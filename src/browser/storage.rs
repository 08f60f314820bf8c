//! `localStorage`.

use crate::profile::{Storage, StorageError};
use leptos::prelude::window;

use super::js::{get, listen};

pub struct LocalStorage;

fn storage() -> Result<web_sys::Storage, StorageError> {
    window().local_storage().ok().flatten().ok_or(StorageError::Unavailable)
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        storage()?.get_item(key).map_err(|_| StorageError::Unavailable)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        storage()?.set_item(key, text).map_err(|_| StorageError::Unavailable)
    }
}

/// Reports the key of each write by another tab. A removal is the player's wish, and is let be.
pub fn on_change_in_another_tab(changed: impl Fn(&str) + 'static) {
    let handler = move |event: web_sys::Event| {
        if let Some(key) = get(&event, "key").as_string()
            && get(&event, "newValue").is_string()
        {
            changed(&key);
        }
    };
    listen(&window(), "storage", Box::new(handler));
}
