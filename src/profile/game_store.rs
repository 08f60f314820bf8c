//! The saved games in storage. Each has a key of its own, so tabs never write over each other's.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::document::{self, Document, derived_id};
use super::storage::{move_aside, put_back};
use super::{Pauses, SavedGame, Storage, StorageError};

/// Version 1 kept its one game under this key.
const OLD_KEY: &str = <Option<SavedGame>>::FORMAT;

fn key_of(id: u64) -> String {
    format!("{OLD_KEY}.{id}")
}

fn is_ours(key: &str) -> bool {
    let id = key.strip_prefix(OLD_KEY).and_then(|rest| rest.strip_prefix('.'));
    key == OLD_KEY || id.is_some_and(|id| id.parse::<u64>().is_ok())
}

#[derive(Clone)]
struct Kept {
    game: Result<Option<SavedGame>, StorageError>,
    /// What storage held when last read or written, so that unchanged text is not parsed again.
    seen: Option<String>,
    is_unsaved: bool,
}

impl Kept {
    fn game(&self) -> Option<&SavedGame> {
        self.game.as_ref().ok()?.as_ref()
    }

    /// Its game, if that has moves which storage has never held.
    fn with_unsaved_moves(&self) -> Option<&SavedGame> {
        let is_stored = |game: &SavedGame| {
            self.seen.as_ref().is_some_and(|seen| seen.contains(&game.replay.code))
        };
        self.game().filter(|game| self.is_unsaved && !is_stored(game))
    }
}

#[derive(Clone, Default)]
pub struct GameStore {
    kept: IndexMap<String, Kept>,
    /// The keys under which games that could not be read were set aside.
    aside: Vec<String>,
}

impl GameStore {
    pub fn iter(&self) -> impl Iterator<Item = &SavedGame> {
        self.kept.values().filter_map(Kept::game)
    }

    pub fn get(&self, id: u64) -> Option<&SavedGame> {
        self.kept.get(&key_of(id))?.game()
    }

    /// Why any of them cannot be read.
    pub fn errors(&self) -> impl Iterator<Item = StorageError> {
        self.kept.values().filter_map(|kept| kept.game.as_ref().err().copied())
    }

    /// Whether its key holds a game, even one that cannot be read.
    pub fn is_taken(&self, id: u64) -> bool {
        self.kept.contains_key(&key_of(id))
    }

    pub fn is_in_storage(&self, id: u64) -> bool {
        self.kept.get(&key_of(id)).is_some_and(|kept| kept.seen.is_some())
    }

    pub fn is_unsaved(&self, id: u64) -> bool {
        self.kept.get(&key_of(id)).is_some_and(|kept| kept.is_unsaved)
    }

    pub fn has_unsaved(&self) -> bool {
        self.kept.values().any(|kept| kept.is_unsaved)
    }

    pub fn was_set_aside(&self, id: u64) -> bool {
        self.aside.iter().any(|key| key.starts_with(&(key_of(id) + ".")))
    }

    /// Reads the new keys, and again those of the games that matter. Returns the ids that changed.
    pub async fn refresh(
        &mut self,
        storage: &dyn Storage,
        matters: &dyn Fn(&SavedGame) -> bool,
        pauses: &mut Pauses,
    ) -> Result<Vec<u64>, StorageError> {
        let keys = storage.keys()?.into_iter().filter(|key| key.starts_with(OLD_KEY));
        let keys: Vec<String> = {
            let (ours, aside) = keys.partition(|key| is_ours(key));
            self.aside = aside;
            ours
        };
        let present: HashSet<&String> = keys.iter().collect();
        // A key that has gone is a game that has ended in another tab.
        self.kept.retain(|key, kept| kept.seen.is_none() || present.contains(key));
        let mut changed = Vec::new();
        for key in keys {
            let known = self.kept.get(&key).filter(|kept| kept.seen.is_some());
            if known.and_then(Kept::game).is_none_or(matters)
                && let Some(text) = storage.get(&key)?
                && known.is_none_or(|kept| kept.seen.as_ref() != Some(&text))
            {
                let game = read(&key, &text, pauses).await;
                changed
                    .extend(self.take_in(key, Kept { game, seen: Some(text), is_unsaved: false }));
            }
        }
        changed.extend(self.adopt_old_game(storage));
        Ok(changed)
    }

    /// Moves that could not be stored here are not lost to it: they become a game of their own.
    fn take_in(&mut self, key: String, theirs: Kept) -> Option<u64> {
        let id = theirs.game().map(SavedGame::id);
        let ours = self.kept.insert(key, theirs);
        if let Some(game) = ours.as_ref().and_then(Kept::with_unsaved_moves) {
            self.put(game.clone().with_id(derived_id(game.id(), &game.replay.code)));
        }
        id
    }

    /// Moves it to a key of its own, unless it has been played further there.
    fn adopt_old_game(&mut self, storage: &dyn Storage) -> Option<u64> {
        let old = self.kept.get_mut(OLD_KEY)?.game.as_mut().ok()?.take()?;
        let id = old.id();
        if self.get(id).is_none_or(|ours| ours.replay.steps < old.replay.steps) {
            self.put(old);
        }
        // If this fails it is tried again, and meanwhile the old key holds the game.
        let _ = self.write(storage);
        Some(id)
    }

    /// Takes it into memory, but never in place of what cannot be read.
    pub fn put(&mut self, game: SavedGame) {
        let blank = || Kept { game: Ok(None), seen: None, is_unsaved: true };
        let kept = self.kept.entry(key_of(game.id())).or_insert_with(blank);
        if kept.game.is_ok() {
            (kept.game, kept.is_unsaved) = (Ok(Some(game)), true);
        }
    }

    pub fn write(&mut self, storage: &dyn Storage) -> Result<(), StorageError> {
        let mut outcome = Ok(());
        for (key, kept) in self.kept.iter_mut().filter(|(_, kept)| kept.is_unsaved) {
            let Ok(game) = &kept.game else { continue };
            let text = document::write(game);
            match storage.set(key, &text) {
                Ok(()) => (kept.seen, kept.is_unsaved) = (Some(text), false),
                failure => outcome = failure,
            }
        }
        outcome?;
        self.clear_old_key(storage)
    }

    /// Call only when the game adopted from it has been stored, or is no longer wanted.
    fn clear_old_key(&mut self, storage: &dyn Storage) -> Result<(), StorageError> {
        if self.kept.get(OLD_KEY).is_some_and(|kept| kept.game.is_ok()) {
            self.kept.shift_remove(OLD_KEY);
            storage.remove(OLD_KEY)?;
        }
        Ok(())
    }

    pub fn remove(&mut self, storage: &dyn Storage, id: u64) -> Result<(), StorageError> {
        self.kept.shift_remove(&key_of(id));
        storage.remove(&key_of(id))
    }

    /// Treats a game that turns out to break the rules as one that cannot be read.
    pub fn reject(&mut self, id: u64, error: StorageError) {
        if let Some(kept) = self.kept.get_mut(&key_of(id)) {
            (kept.game, kept.is_unsaved) = (Err(error), false);
        }
    }

    /// Returns to an earlier copy, in storage too.
    pub fn roll_back(&mut self, storage: &dyn Storage, earlier: Self) {
        // From the last, so that the new keys make room first.
        for (key, kept) in self.kept.iter().rev() {
            let text = earlier.kept.get(key).and_then(|kept| kept.seen.as_deref());
            if text != kept.seen.as_deref() {
                put_back(storage, key, text);
            }
        }
        *self = earlier;
    }

    pub fn set_aside(&self, storage: &dyn Storage, now: u64) -> Result<(), StorageError> {
        let mut unreadable =
            self.kept.iter().filter(|(_, k)| k.game == Err(StorageError::Unreadable));
        unreadable.try_for_each(|(key, _)| move_aside(storage, key, now))
    }
}

async fn read(
    key: &str,
    text: &str,
    pauses: &mut Pauses,
) -> Result<Option<SavedGame>, StorageError> {
    match document::read::<Option<SavedGame>>(text, pauses).await?.0 {
        Some(game) if key != OLD_KEY && key != key_of(game.id()) => Err(StorageError::Unreadable),
        game => Ok(game),
    }
}
