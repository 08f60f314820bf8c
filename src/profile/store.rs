//! The one way in and out of storage.

use super::export::Export;
use super::storage::StoredDocument;
use super::{
    MAX_FILE_BYTES, Profile, ReadError, Replay, ReplayList, SavedGame, Storage, StorageError,
    document,
};

/// Three documents, so that saving a best mid-game does not rewrite every replay.
pub struct ProfileStore {
    storage: Box<dyn Storage>,
    profile: StoredDocument<Profile>,
    replay_list: StoredDocument<ReplayList>,
    game: StoredDocument<Option<SavedGame>>,
    /// Each kind met so far, in order.
    errors: Vec<StorageError>,
    errors_told: usize,
}

impl ProfileStore {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut store = Self {
            storage,
            profile: StoredDocument::default(),
            replay_list: StoredDocument::default(),
            game: StoredDocument::default(),
            errors: Vec::new(),
            errors_told: 0,
        };
        store.refresh();
        store
    }

    pub fn refresh(&mut self) {
        let storage = &*self.storage;
        let results = [
            self.profile.refresh(storage),
            self.replay_list.refresh(storage),
            self.game.refresh(storage),
        ];
        results.into_iter().for_each(|result| self.note(result));
    }

    pub const fn profile(&self) -> &Profile {
        &self.profile.value
    }

    pub const fn replay_list(&self) -> &ReplayList {
        &self.replay_list.value
    }

    pub const fn saved_game(&self) -> Option<&SavedGame> {
        self.game.value.as_ref()
    }

    /// The time, moved past any recent game's id: clocks can be coarse, or be set back.
    pub fn new_game_id(&mut self, unix_ms: u64) -> u64 {
        const DAY_MS: u64 = 86_400_000;
        self.refresh();
        let replays = self.replay_list().replays.iter().map(|replay| replay.id);
        let bests = self.profile().records.iter().filter_map(|record| record.best_game);
        let ids = replays.chain(bests).chain(self.saved_game().map(|game| game.id));
        // One from a clock that was far ahead must not drag every later id along.
        let recent = ids.filter(|&id| id < unix_ms.saturating_add(DAY_MS));
        recent.fold(unix_ms, |next, id| next.max(id + 1))
    }

    pub fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        let result = self.profile.change(&*self.storage, change);
        self.note(result);
    }

    /// Call when another tab has written the profile. If it wrote at the same moment as this one
    /// and so dropped a best, this puts the best back.
    pub fn reconcile(&mut self) {
        self.change_profile(|_| {});
    }

    pub fn add_replays(&mut self, replays: Vec<Replay>) {
        // Pruning must know the bests that other tabs have set.
        let records_known = self.profile.refresh(&*self.storage);
        let result = self.replay_list.change(&*self.storage, |replay_list| {
            replays.into_iter().for_each(|replay| replay_list.add(replay));
            // Without the records, every best's replay would look like one to drop.
            if !matches!(records_known, Err(StorageError::Unreadable | StorageError::Newer)) {
                replay_list.prune(&self.profile.value.records);
            }
        });
        self.note(result);
    }

    pub fn change_saved_game(&mut self, change: impl FnOnce(&mut Option<SavedGame>)) {
        let result = self.game.change(&*self.storage, change);
        self.note(result);
    }

    pub fn export(&mut self) -> String {
        self.refresh();
        document::write(&Export {
            profile: self.profile().clone(),
            replay_list: self.replay_list().clone(),
        })
    }

    /// Merges an export in, or changes nothing. Returns how many records the file held.
    pub fn import(&mut self, text: &str) -> Result<usize, ReadError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(ReadError::TooLarge);
        }
        let Export { profile: imported, replay_list } = document::read(text)?;
        self.change_profile(|profile| {
            profile.preferences.fill_from(imported.preferences.clone());
            profile.merge_records(imported.records.clone());
        });
        self.add_replays(replay_list.replays);
        Ok(imported.records.len())
    }

    pub fn has_unreadable_data(&self) -> bool {
        self.errors.contains(&StorageError::Unreadable)
    }

    pub fn set_unreadable_data_aside(&mut self, now: u64) {
        self.errors.clear();
        self.errors_told = 0;
        let storage = &*self.storage;
        let results = [
            self.profile.set_aside(storage, now),
            self.replay_list.set_aside(storage, now),
            self.game.set_aside(storage, now),
        ];
        results.into_iter().for_each(|result| self.note(result));
        // Whatever could not be moved is still an error.
        self.refresh();
    }

    /// An error that the player has not yet been told of. Each kind comes up once.
    pub fn next_error(&mut self) -> Option<StorageError> {
        let error = *self.errors.get(self.errors_told)?;
        self.errors_told += 1;
        Some(error)
    }

    pub fn note(&mut self, result: Result<(), StorageError>) {
        if let Err(error) = result
            && !self.errors.contains(&error)
        {
            self.errors.push(error);
        }
    }
}
