//! The one way in and out of storage.

use std::pin::Pin;

use time::Date;

use super::document::draw_id;
use super::friend_table::table_of;
use super::friends::OpenTables;
use super::game_store::GameStore;
use super::guard::Guard;
use super::pauses::without_pauses;
use super::storage::StoredDocument;
use super::{
    FriendTable, MapList, Pauses, Preferences, Profile, Record, ReplayList, SaveState, SavedGame,
    Storage, StorageError,
};
use crate::engine::Random;
use crate::link::{Day, Plan};
use crate::replay::{Recording, Run, Slice};

/// What to take in from storage.
pub enum Scope<'a> {
    AllButMaps,
    /// New ones, and again those that matter.
    Games(&'a dyn Fn(&SavedGame) -> bool),
    Maps,
    /// The tables that are open. Those that have changed are also stored.
    Friends,
}

pub type Read = for<'a> fn(
    &'a mut ProfileStore,
    Scope<'a>,
    &'a mut Pauses,
) -> Pin<Box<dyn Future<Output = ()> + 'a>>;

/// The profile and the replays can be large, so they are written only while no game runs. Until
/// then each saved game carries what it adds to them, and here they always include that.
pub struct ProfileStore {
    pub(super) storage: Box<Guard>,
    /// `None` until that code has come.
    read: Option<Read>,
    pub(super) profile: StoredDocument<Profile>,
    pub(super) replay_list: StoredDocument<ReplayList>,
    pub(super) maps: StoredDocument<MapList>,
    pub(super) games: GameStore,
    pub(super) friends: OpenTables,
    /// Chosen here and not yet stored, so they outrank what storage holds.
    pub(super) unsaved_preferences: Option<Preferences>,
    /// Other tabs cannot see what this one fails to store, and may count the same number again. So
    /// it counts those things as a device of this name.
    pub(super) stand_in: u64,
    ids: Random,
    /// Each kind met so far, in order.
    errors: Vec<StorageError>,
    errors_told: usize,
    had_unsaved: bool,
}

impl ProfileStore {
    /// It reads nothing until it has learnt to. No other tab or device may have the same salt.
    pub fn new(storage: Box<dyn Storage>, salt: u64) -> Self {
        let mut ids = Random::stream(salt, "id", 0);
        Self {
            storage: Box::new(Guard::new(storage)),
            read: None,
            profile: StoredDocument::default(),
            replay_list: StoredDocument::default(),
            maps: StoredDocument::default(),
            games: GameStore::default(),
            friends: OpenTables::default(),
            unsaved_preferences: None,
            stand_in: draw_id(&mut ids),
            ids,
            errors: Vec::new(),
            errors_told: 0,
            had_unsaved: false,
        }
    }

    /// If not, it must learn to read before anything is shown.
    pub fn is_surely_empty(&self) -> bool {
        self.storage.keys().is_ok_and(|keys| !keys.iter().any(|key| key.starts_with("snake.")))
    }

    pub fn learn_to_read(&mut self, read: Read) {
        self.read = Some(read);
        self.storage.lift();
    }

    /// For the start, when nothing can come between.
    pub async fn refresh_in_turns(&mut self, pauses: &mut Pauses) {
        if let Some(read) = self.read {
            read(self, Scope::AllButMaps, pauses).await;
        }
    }

    pub(super) fn read_at_once(&mut self, scope: Scope<'_>) {
        if let Some(read) = self.read {
            without_pauses(async |pauses| read(self, scope, pauses).await);
        }
    }

    pub const fn new_id(&mut self) -> u64 {
        draw_id(&mut self.ids)
    }

    pub(super) fn name_device(&mut self) {
        if self.profile().device.id.is_none() {
            self.profile.value.device.id = Some(self.new_id());
        }
    }

    pub const fn profile(&self) -> &Profile {
        &self.profile.value
    }

    pub const fn replay_list(&self) -> &ReplayList {
        &self.replay_list.value
    }

    /// Once it has been opened.
    pub fn friends(&self, plan: &Plan) -> Option<&FriendTable> {
        self.friends.get(&table_of(plan)?)
    }

    pub fn open_friends(&mut self, plan: &Plan) {
        if let Some(game) = table_of(plan) {
            self.friends.open(&game);
            self.read_at_once(Scope::Friends);
        }
    }

    pub fn change_friends(&mut self, plan: &Plan, change: impl FnOnce(&mut FriendTable)) {
        self.open_friends(plan);
        if let Some(table) = table_of(plan).and_then(|game| self.friends.change(&game)) {
            change(table);
            self.read_at_once(Scope::Friends);
        }
    }

    /// Takes in what other tabs have stored. If one of them wrote at the same moment as this one,
    /// and so dropped a best, this puts the best back.
    pub fn refresh(&mut self) {
        self.read_at_once(Scope::AllButMaps);
    }

    /// Does the part of `refresh` that is quick enough for mid-game, however many games wait.
    pub fn refresh_games(&mut self, matters: &dyn Fn(&SavedGame) -> bool) {
        self.read_at_once(Scope::Games(matters));
    }

    pub(super) fn count_in(&mut self, game: &SavedGame) {
        if let Some(record) = &game.record {
            self.add_record(record);
            self.replay_list.value.add(&game.replay);
        }
    }

    /// Says whether that changed anything.
    pub(super) fn add_record(&mut self, record: &Record) -> bool {
        self.time_tied_best(record);
        self.profile.value.records.add(record)
    }

    /// Version 1 kept no time with a best. It matters only once another record matches the score.
    pub(super) fn time_tied_best(&mut self, record: &Record) {
        let is_untimed_tie = |ours: &&Record| ours.best == record.best && ours.best_ms.is_none();
        if record.best_ms.is_some()
            && let Some(ours) = self.profile().records.get(&record.setup).filter(is_untimed_tie)
        {
            let timed = Record { best_ms: self.time_of_best(ours), ..ours.clone() };
            self.profile.value.records.add(&timed);
        }
    }

    fn time_of_best(&self, record: &Record) -> Option<u64> {
        let recording: Recording = self.replay_list().best_of(record)?.code.parse().ok()?;
        let mut run = Run::at_start_of(&recording);
        run.catch_up(&recording, Slice::untimed()).ok()?;
        run.meals().time_of_score(record.best)
    }

    pub fn flush(&mut self) {
        self.refresh();
        self.write_all();
    }

    /// Stores the profile and the replays, and lets go of the games that were kept for their sake.
    /// Call right after a refresh.
    pub fn write_all(&mut self) {
        self.write_games();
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
            let holds_best = record.is_some_and(|record| record.is_held_by(game.id()));
            let holds_count = is_full && self.games.is_in_storage(game.id());
            game.state == SaveState::Over && (is_stored || !(holds_best || holds_count))
        };
        for id in self.games.iter().filter(is_done_with).map(SavedGame::id).collect::<Vec<_>>() {
            let result = self.games.remove(&*self.storage, id);
            self.note(result);
        }
        self.write_games();
    }

    /// Whether a write has failed, and has not succeeded since.
    pub fn has_unsaved(&self) -> bool {
        let documents =
            [self.profile.is_unsaved, self.replay_list.is_unsaved, self.maps.is_unsaved];
        documents.contains(&true)
            || self.games.has_unsaved()
            || self.friends.documents().any(|it| it.is_unsaved)
    }

    /// Tries those writes again.
    pub fn retry(&mut self) {
        self.flush();
        if self.maps.is_unsaved {
            self.refresh_maps();
            self.write_maps();
        }
    }

    /// Once all are made, a new failure is news.
    fn forget_mended_failure(&mut self) {
        let has_unsaved = self.has_unsaved();
        let is_mended = std::mem::replace(&mut self.had_unsaved, has_unsaved) && !has_unsaved;
        let place = self.errors.iter().position(|&error| error == StorageError::Unavailable);
        if let Some(place) = place.filter(|&it| it < self.errors_told && is_mended) {
            self.errors.remove(place);
            self.errors_told -= 1;
        }
    }

    /// Whether the player has a best, a map, or a game that has got somewhere.
    pub fn is_worth_keeping(&self) -> bool {
        let has_result = |record: &Record| {
            record.best > 0 || record.furthest > 0 || !record.matches().is_empty()
        };
        self.profile().records.iter().any(has_result)
            || self.games.iter().any(SavedGame::has_got_somewhere)
            || !self.maps().is_empty()
    }

    /// Says whether the player has yet to be told that this browser clears its storage. Only once.
    pub fn take_warning_of_clearing(&mut self) -> bool {
        self.refresh();
        let is_due = !std::mem::replace(&mut self.profile.value.device.has_warned, true);
        self.write_profile();
        is_due
    }

    /// Somebody else's run of this daily is being watched. Call right after a refresh.
    pub fn note_watching(&mut self, date: Date) {
        let Profile { records, watched_first, .. } = self.profile();
        let has_finished = records.daily(date).is_some_and(|record| record.first.is_some());
        if !has_finished && !watched_first.contains(&Day(date)) {
            self.profile.value.note_watched(vec![Day(date)]);
            self.write_profile();
        }
    }

    pub fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        self.refresh();
        change(&mut self.profile.value.preferences);
        self.unsaved_preferences = Some(self.profile().preferences.clone());
        self.write_profile();
    }

    /// Says whether it is now stored.
    pub(super) fn write_profile(&mut self) -> bool {
        // Early, since the time when an export is most wanted is when storage is full.
        if !self.profile().records.is_empty() {
            self.name_device();
        }
        let result = self.profile.write(&*self.storage);
        self.note(result);
        self.unsaved_preferences.take_if(|_| result.is_ok());
        result.is_ok()
    }

    pub(super) fn write_games(&mut self) {
        let result = self.games.write(&*self.storage);
        self.note(result);
    }

    /// Why anything in storage is left out of what is held here.
    pub fn read_errors(&self) -> Vec<StorageError> {
        let documents = [self.profile.error(), self.replay_list.error(), self.maps.error()];
        let tables = self.friends.documents().map(StoredDocument::error);
        documents.into_iter().chain(tables).flatten().chain(self.games.errors()).collect()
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
        let tables: Vec<_> =
            self.friends.documents().map(|it| it.set_aside(storage, now)).collect();
        results.into_iter().chain(tables).for_each(|result| self.note(result));
        self.refresh_maps();
        self.flush();
    }

    /// An error that the player has not yet been told of. Each kind comes up once.
    pub fn next_error(&mut self) -> Option<StorageError> {
        self.forget_mended_failure();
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
