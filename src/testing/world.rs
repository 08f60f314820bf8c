//! A fake browser: a clock that moves when told, and storage that can fail. Clones share it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::engine::Size;
use crate::play::Host;
use crate::profile::{
    ExportFile, ImportError, ImportReport, ProfileStore, READ, Storage, StorageError,
    without_pauses,
};
use crate::replay::Stopwatch;

pub const PROFILE: &str = "snake.profile";
pub const REPLAYS: &str = "snake.replays";
pub const GAME: &str = "snake.game";

/// Noon on 2027-01-31, UTC.
const START_MS: u64 = 1_801_396_800_000;

thread_local! {
    /// Each test has a thread of its own, and no two of its worlds may draw the same.
    static SALTS_DRAWN: Cell<u64> = const { Cell::new(0) };
    static LOOKS: Cell<u32> = const { Cell::new(0) };
}

#[derive(Clone, Default)]
pub struct World {
    pub now: Rc<Cell<f64>>,
    /// Days that the calendar has moved on. It takes no notice of `now`.
    pub days: Rc<Cell<i64>>,
    pub utc_offset_hours: Rc<Cell<i32>>,
    pub screen: Rc<Cell<Option<Size>>>,
    /// Each look at the stopwatch finds that a ms has gone. Otherwise work takes no time.
    pub is_slow: Rc<Cell<bool>>,
    pub is_blocked: Rc<Cell<bool>>,
    pub is_full: Rc<Cell<bool>>,
    /// The most characters that storage takes, if there is a limit.
    pub quota: Rc<Cell<Option<usize>>>,
    seeds_drawn: Rc<Cell<u64>>,
    stored: Rc<RefCell<BTreeMap<String, String>>>,
}

impl World {
    /// From a fixture of all that a browser held.
    pub fn of_browser(fixture: &str) -> Self {
        let (world, entries) =
            (Self::default(), serde_json::from_str::<BTreeMap<String, String>>(fixture));
        entries.unwrap().iter().for_each(|(key, text)| world.store(key, text));
        world
    }

    pub fn profile_store(&self) -> ProfileStore {
        let mut store = ProfileStore::new(Box::new(self.clone()), self.fresh_salt());
        store.learn_to_read(READ);
        store.refresh();
        store
    }

    pub fn pass(&self, ms: f64) {
        self.now.set(self.now.get() + ms);
    }

    pub fn stored(&self) -> BTreeMap<String, String> {
        self.stored.borrow().clone()
    }

    pub fn used(&self) -> usize {
        self.stored.borrow().values().map(String::len).sum()
    }

    pub fn store(&self, key: &str, text: &str) {
        self.stored.borrow_mut().insert(key.into(), text.into());
    }
}

impl ProfileStore {
    pub fn import_text(&mut self, text: &str) -> Result<ImportReport, ImportError> {
        self.import(without_pauses(async |pauses| ExportFile::read(text, pauses).await)?)
    }
}

impl Host for World {
    fn now(&self) -> f64 {
        self.now.get()
    }

    fn stopwatch(&self) -> Stopwatch {
        if self.is_slow.get() { || f64::from(LOOKS.replace(LOOKS.get() + 1)) } else { || 0.0 }
    }

    fn unix_ms(&self) -> u64 {
        START_MS.saturating_add_signed(self.days.get() * 86_400_000)
    }

    fn utc_offset_minutes(&self) -> i32 {
        self.utc_offset_hours.get() * 60
    }

    fn fresh_seed(&self) -> u64 {
        self.seeds_drawn.replace(self.seeds_drawn.get() + 1)
    }

    fn fresh_salt(&self) -> u64 {
        SALTS_DRAWN.replace(SALTS_DRAWN.get() + 1)
    }

    fn screen_holds(&self) -> Size {
        self.screen.get().unwrap_or(Size { cols: 16, rows: 24 })
    }
}

impl Storage for World {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        self.get("").map(|_| self.stored.borrow().keys().cloned().collect())
    }

    fn remove(&self, key: &str) -> Result<(), StorageError> {
        self.get(key).map(|_| drop(self.stored.borrow_mut().remove(key)))
    }

    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        if self.is_blocked.get() {
            return Err(StorageError::Unavailable);
        }
        Ok(self.stored.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let replaced = self.get(key)?.map_or(0, |text| text.len());
        let is_over = |quota| text.len() > replaced && self.used() + text.len() - replaced > quota;
        if self.is_full.get() || self.quota.get().is_some_and(is_over) {
            return Err(StorageError::Unavailable);
        }
        self.store(key, text);
        Ok(())
    }
}
