//! Friends' tables must never keep the player's own data out, so they give way when storage is full.

use std::collections::BinaryHeap;

use super::{Storage, StorageError};

const TABLE_PREFIX: &str = "snake.friends.";

pub fn table_key(game: &str) -> String {
    format!("{TABLE_PREFIX}{game}")
}

/// `None` for any other key, even that of a table's damaged entries.
pub fn game_of(key: &str) -> Option<&str> {
    key.strip_prefix(TABLE_PREFIX).filter(|game| !game.contains('.'))
}

/// The first to give way come first: the dailies from the oldest, and then puzzles and stages.
pub fn table_keys(storage: &dyn Storage) -> Result<Vec<String>, StorageError> {
    let mut keys = storage.keys()?;
    keys.retain(|key| game_of(key).is_some());
    // A sort of their own would add 4 KB to the wasm's first part.
    Ok(BinaryHeap::from(keys).into_sorted_vec())
}

/// If it fails even so, the tables are put back.
pub fn set_making_room(storage: &dyn Storage, key: &str, text: &str) -> Result<(), StorageError> {
    let Err(error) = storage.set(key, text) else { return Ok(()) };
    let length_now = storage.get(key)?.map_or(0, |now| now.len());
    // Twice what it adds, since a browser may count a character as one byte or as two.
    let mut wanted = 2 * (key.len() + text.len()).saturating_sub(length_now);
    let mut removed = Vec::new();
    let gives_way = |table: &String| game_of(key).is_none() || table.as_str() < key;
    for table in table_keys(storage)?.into_iter().take_while(gives_way) {
        if let Ok(Some(contents)) = storage.get(&table) {
            wanted = wanted.saturating_sub(contents.len());
            removed.extend(storage.remove(&table).map(|()| (table, contents)));
        }
        if wanted == 0 {
            break;
        }
    }
    let result = if removed.is_empty() { Err(error) } else { storage.set(key, text) };
    if result.is_err() {
        removed.iter().for_each(|(table, contents)| _ = storage.set(table, contents));
    }
    result
}
