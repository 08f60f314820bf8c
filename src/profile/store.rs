//! The one way in and out of storage.

use super::game_store::GameStore;
use super::storage::StoredDocument;
use super::{
    MapList, Preferences, Profile, Record, ReplayList, SaveState, SavedGame, Storage, StorageError,
};
use crate::replay::{Recording, Run};

/// The profile and the replays can be large, so they are written only while no game runs. Until
/// then each saved game carries what it adds to them, and here they always include that.
pub struct ProfileStore {
    pub(super) storage: Box<dyn Storage>,
    pub(super) profile: StoredDocument<Profile>,
    pub(super) replay_list: StoredDocument<ReplayList>,
    pub(super) maps: StoredDocument<MapList>,
    pub(super) games: GameStore,
    /// Chosen here and not yet stored, so they outrank what storage holds.
    pub(super) unsaved_preferences: Option<Preferences>,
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
            maps: StoredDocument::default(),
            games: GameStore::default(),
            unsaved_preferences: None,
            errors: Vec::new(),
            errors_told: 0,
        };
        store.refresh();
        store.drop_surplus_games();
        store
    }

    pub const fn profile(&self) -> &Profile {
        &self.profile.value
    }

    pub const fn replay_list(&self) -> &ReplayList {
        &self.replay_list.value
    }

    /// Takes in what other tabs have stored. If one of them wrote at the same moment as this one,
    /// and so dropped a best, this puts the best back.
    pub fn refresh(&mut self) {
        let lacks_records = self.profile.refresh(&*self.storage);
        if let Some(preferences) = &self.unsaved_preferences {
            self.profile.value.preferences.clone_from(preferences);
        }
        let replays_read = self.replay_list.refresh(&*self.storage);
        self.note(lacks_records.and(replays_read).map(drop));
        self.refresh_games();
        if lacks_records == Ok(true) {
            self.write_profile();
        }
    }

    /// Does the part of `refresh` that is quick enough for mid-game.
    pub fn refresh_games(&mut self) {
        let result = self.games.refresh(&*self.storage);
        self.note(result);
        self.read_errors().into_iter().for_each(|error| self.note(Err(error)));
        let games: Vec<SavedGame> = self.games.iter().cloned().collect();
        games.iter().for_each(|game| self.count_in(game));
    }

    pub(super) fn count_in(&mut self, game: &SavedGame) {
        if let Some(record) = &game.record {
            self.add_record(record);
            self.replay_list.value.add(&game.replay);
        }
    }

    pub(super) fn add_record(&mut self, record: &Record) {
        // Version 1 kept no time with a best. It matters only now, when the score is matched.
        let is_untimed_tie = |ours: &&Record| ours.best == record.best && ours.best_ms.is_none();
        let tied = self.profile().records.get(&record.setup).filter(is_untimed_tie);
        if let Some(ours) = tied.filter(|_| record.best_ms.is_some()) {
            let timed = Record { best_ms: self.time_of_best(ours), ..ours.clone() };
            self.profile.value.records.add(&timed);
        }
        self.profile.value.records.add(record);
    }

    fn time_of_best(&self, record: &Record) -> Option<u64> {
        let recording: Recording = self.replay_list().best_of(record)?.code.parse().ok()?;
        let mut run = Run::at_start_of(&recording);
        run.catch_up(&recording).ok()?;
        run.meals().time_of_score(record.best)
    }

    /// Stores the profile and the replays, and lets go of the games that were kept for their sake.
    pub fn flush(&mut self) {
        self.refresh();
        self.drop_surplus_games();
        let has_records = self.write_profile();
        // Otherwise the replay of a best that only storage knows would look like one to drop.
        if has_records {
            self.replay_list.value.prune(&self.profile.value.records);
        }
        let has_replays = self.replay_list.write(&*self.storage);
        self.note(has_replays);
        let is_stored = has_records && has_replays.is_ok();
        let is_full = !has_records && self.profile.error().is_none();
        let is_done_with = |game: &&SavedGame| {
            let record = self.profile().records.get(&game.origin.setup);
            let holds_best = record.is_some_and(|record| record.best_game == Some(game.id()));
            let holds_count = is_full && self.games.is_in_storage(game.id());
            game.state == SaveState::Over && (is_stored || !(holds_best || holds_count))
        };
        for id in self.games.iter().filter(is_done_with).map(SavedGame::id).collect::<Vec<_>>() {
            let result = self.games.remove(&*self.storage, id);
            self.note(result);
        }
        self.write_games();
    }

    pub fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        self.refresh();
        change(&mut self.profile.value.preferences);
        self.unsaved_preferences = Some(self.profile().preferences.clone());
        self.write_profile();
    }

    /// Says whether it is now stored.
    fn write_profile(&mut self) -> bool {
        let result = self.profile.write(&*self.storage);
        self.note(result);
        self.unsaved_preferences.take_if(|_| result.is_ok());
        result.is_ok()
    }

    /// Says whether all are now stored.
    pub(super) fn write_games(&mut self) -> bool {
        let result = self.games.write(&*self.storage);
        self.note(result);
        result.is_ok()
    }

    /// Why anything in storage is left out of what is held here.
    pub fn read_errors(&self) -> Vec<StorageError> {
        let documents = [self.profile.error(), self.replay_list.error(), self.maps.error()];
        documents.into_iter().flatten().chain(self.games.errors()).collect()
    }

    pub fn set_unreadable_data_aside(&mut self, now: u64) {
        self.refresh();
        (self.errors, self.errors_told) = (Vec::new(), 0);
        let storage = &*self.storage;
        let results = [
            self.profile.set_aside(storage, now),
            self.replay_list.set_aside(storage, now),
            self.maps.set_aside(storage, now),
            self.games.set_aside(storage, now),
        ];
        results.into_iter().for_each(|result| self.note(result));
        self.refresh_maps();
        self.flush();
    }

    /// An error that the player has not yet been told of. Each kind comes up once.
    pub fn next_error(&mut self) -> Option<StorageError> {
        let error = *self.errors.get(self.errors_told)?;
        self.errors_told += 1;
        Some(error)
    }

    pub(super) fn note(&mut self, result: Result<(), StorageError>) {
        if let Err(error) = result
            && !self.errors.contains(&error)
        {
            self.errors.push(error);
        }
    }
}
