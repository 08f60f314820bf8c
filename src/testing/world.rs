//! A fake browser: a clock that moves when told, and storage that can fail. Clones share it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::engine::Size;
use crate::play::Host;
use crate::profile::{ProfileStore, Storage, StorageError};

pub const PROFILE: &str = "snake.profile";
pub const REPLAYS: &str = "snake.replays";
pub const GAME: &str = "snake.game";

/// Noon on 2027-01-31, UTC.
const START_MS: u64 = 1_801_396_800_000;

#[derive(Clone, Default)]
pub struct World {
    pub now: Rc<Cell<f64>>,
    /// Days that the calendar has moved on. It takes no notice of `now`.
    pub days: Rc<Cell<u64>>,
    pub screen: Rc<Cell<Option<Size>>>,
    pub is_blocked: Rc<Cell<bool>>,
    pub is_full: Rc<Cell<bool>>,
    seeds_drawn: Rc<Cell<u64>>,
    stored: Rc<RefCell<BTreeMap<String, String>>>,
}

impl World {
    pub fn profile_store(&self) -> ProfileStore {
        ProfileStore::open(Box::new(self.clone()))
    }

    pub fn pass(&self, ms: f64) {
        self.now.set(self.now.get() + ms);
    }

    pub fn stored(&self) -> BTreeMap<String, String> {
        self.stored.borrow().clone()
    }

    pub fn store(&self, key: &str, text: &str) {
        self.stored.borrow_mut().insert(key.into(), text.into());
    }
}

impl Host for World {
    fn now(&self) -> f64 {
        self.now.get()
    }

    fn unix_ms(&self) -> u64 {
        START_MS + self.days.get() * 86_400_000
    }

    fn fresh_seed(&self) -> u64 {
        self.seeds_drawn.replace(self.seeds_drawn.get() + 1)
    }

    fn screen_holds(&self) -> Size {
        self.screen.get().unwrap_or(Size { cols: 16, rows: 24 })
    }
}

impl Storage for World {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        if self.is_blocked.get() {
            return Err(StorageError::Unavailable);
        }
        Ok(self.stored.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        if self.is_blocked.get() || self.is_full.get() {
            return Err(StorageError::Unavailable);
        }
        self.store(key, text);
        Ok(())
    }
}
