//! The one way in and out of storage.

use super::export::Export;
use super::slot::Slot;
use super::{
    MAX_FILE_BYTES, Profile, ReadError, Replay, SavedGame, Shelf, Storage, Trouble, document,
};

/// Three documents, so that saving a best mid-game does not rewrite every replay.
pub struct Keeper {
    storage: Box<dyn Storage>,
    profile: Slot<Profile>,
    shelf: Slot<Shelf>,
    game: Slot<Option<SavedGame>>,
    /// Each kind met so far, in order.
    troubles: Vec<Trouble>,
    troubles_told: usize,
}

impl Keeper {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut keeper = Self {
            storage,
            profile: Slot::default(),
            shelf: Slot::default(),
            game: Slot::default(),
            troubles: Vec::new(),
            troubles_told: 0,
        };
        keeper.refresh();
        keeper
    }

    pub fn refresh(&mut self) {
        let storage = &*self.storage;
        let results = [
            self.profile.refresh(storage),
            self.shelf.refresh(storage),
            self.game.refresh(storage),
        ];
        results.into_iter().for_each(|result| self.note(result));
    }

    pub const fn profile(&self) -> &Profile {
        &self.profile.value
    }

    pub const fn shelf(&self) -> &Shelf {
        &self.shelf.value
    }

    pub const fn saved_game(&self) -> Option<&SavedGame> {
        self.game.value.as_ref()
    }

    /// The time, moved past any recent game's id: clocks can be coarse, or be set back.
    pub fn new_game_id(&mut self, unix_ms: u64) -> u64 {
        const DAY_MS: u64 = 86_400_000;
        self.refresh();
        let shelved = self.shelf().replays.iter().map(|replay| replay.id);
        let bests = self.profile().records.iter().filter_map(|record| record.best_game);
        let ids = shelved.chain(bests).chain(self.saved_game().map(|game| game.id));
        // One from a clock that was far ahead must not drag every later id along.
        let recent = ids.filter(|&id| id < unix_ms.saturating_add(DAY_MS));
        recent.fold(unix_ms, |next, id| next.max(id + 1))
    }

    pub fn change_profile(&mut self, change: &mut dyn FnMut(&mut Profile)) {
        let result = self.profile.change(&*self.storage, change);
        self.note(result);
    }

    /// Call when another tab has written the profile. If it wrote at the same moment as this one
    /// and so dropped a best, this puts the best back.
    pub fn reconcile(&mut self) {
        self.change_profile(&mut |_| {});
    }

    pub fn shelve(&mut self, mut replays: Vec<Replay>) {
        // Pruning must know the bests that other tabs have set.
        let records_known = self.profile.refresh(&*self.storage);
        let result = self.shelf.change(&*self.storage, &mut |shelf| {
            replays.drain(..).for_each(|replay| shelf.add(replay));
            // Without the records, every best's replay would look like one to drop.
            if !matches!(records_known, Err(Trouble::Unreadable | Trouble::Newer)) {
                shelf.prune(&self.profile.value.records);
            }
        });
        self.note(result);
    }

    pub fn change_saved_game(&mut self, change: &mut dyn FnMut(&mut Option<SavedGame>)) {
        let result = self.game.change(&*self.storage, change);
        self.note(result);
    }

    pub fn export(&mut self) -> String {
        self.refresh();
        document::write(&Export { profile: self.profile().clone(), shelf: self.shelf().clone() })
    }

    /// Merges an export in, or changes nothing. Returns how many records the file held.
    pub fn import(&mut self, text: &str) -> Result<usize, ReadError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(ReadError::TooLarge);
        }
        let Export { profile: imported, shelf } = document::read(text)?;
        self.change_profile(&mut |profile| {
            profile.preferences.fill_from(imported.preferences.clone());
            profile.merge_records(imported.records.clone());
        });
        self.shelve(shelf.replays);
        Ok(imported.records.len())
    }

    pub fn has_unreadable_data(&self) -> bool {
        self.troubles.contains(&Trouble::Unreadable)
    }

    pub fn set_unreadable_data_aside(&mut self, now: u64) {
        self.troubles.clear();
        self.troubles_told = 0;
        let storage = &*self.storage;
        let results = [
            self.profile.set_aside(storage, now),
            self.shelf.set_aside(storage, now),
            self.game.set_aside(storage, now),
        ];
        results.into_iter().for_each(|result| self.note(result));
        // Whatever could not be moved is still a trouble.
        self.refresh();
    }

    /// A trouble that the player has not yet been told of. Each kind comes up once.
    pub fn next_trouble(&mut self) -> Option<Trouble> {
        let trouble = *self.troubles.get(self.troubles_told)?;
        self.troubles_told += 1;
        Some(trouble)
    }

    pub fn note(&mut self, result: Result<(), Trouble>) {
        if let Err(trouble) = result
            && !self.troubles.contains(&trouble)
        {
            self.troubles.push(trouble);
        }
    }
}
