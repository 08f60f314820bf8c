//! The maps that the player has drawn. The one changed last is the editor's draft.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::document::{self, Document, Entry, Reader};
use super::storage::Merge;
use super::{ProfileStore, ReadError};
use crate::code::CodeError;
use crate::engine::Params;

/// One state of one map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptMap {
    pub id: u64,
    /// When it was last changed or opened, as a replay's `order`.
    pub order: u64,
    /// `None` once it is deleted, so that no other tab brings it back.
    pub code: Option<String>,
}

impl KeptMap {
    pub fn params(&self) -> Option<Params> {
        Params::from_map_code(self.code.as_ref()?).ok()
    }
}

impl Entry for KeptMap {
    type Version1 = Self;

    fn check(&self, number: usize) -> Result<(), ReadError> {
        match self.code.as_deref().map(Params::from_map_code) {
            Some(Err(CodeError::Newer)) => Err(ReadError::Newer),
            Some(Err(_)) => Err(ReadError::BadMap(number)),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct MapList {
    /// The latest first.
    maps: Vec<KeptMap>,
}

impl MapList {
    /// Those that are not deleted, the latest first.
    pub fn iter(&self) -> impl Iterator<Item = &KeptMap> {
        self.maps.iter().filter(|map| map.code.is_some())
    }

    fn get(&self, id: u64) -> Option<&KeptMap> {
        self.maps.iter().find(|map| map.id == id)
    }

    pub fn with_code(&self, code: &str) -> Option<&KeptMap> {
        self.iter().find(|map| map.code.as_deref() == Some(code))
    }

    /// Of two states of one map, the later stays. Says whether that is this one.
    fn add(&mut self, map: KeptMap) -> bool {
        let is_later =
            self.get(map.id).is_none_or(|ours| (ours.order, &ours.code) < (map.order, &map.code));
        if is_later {
            self.maps.retain(|ours| ours.id != map.id);
            let rank = |map: &KeptMap| Reverse((map.order, map.id));
            self.maps.insert(self.maps.partition_point(|ours| rank(ours) < rank(&map)), map);
        }
        is_later
    }

    fn new_id(&self, code: &str, salt: u64) -> u64 {
        document::new_id(salt, code, |id| self.get(id).is_some())
    }

    /// Takes in each drawing that is missing here, and replaces or deletes none.
    pub(super) fn import(&mut self, theirs: &Self) {
        for map in theirs.iter() {
            if let Some(code) = map.code.as_deref().filter(|code| self.with_code(code).is_none()) {
                let id =
                    if self.get(map.id).is_some() { self.new_id(code, map.id) } else { map.id };
                self.add(KeptMap { id, ..map.clone() });
            }
        }
    }
}

#[derive(Deserialize)]
struct Layout<'a> {
    #[serde(borrow)]
    maps: Vec<&'a RawValue>,
}

impl Document for MapList {
    const FORMAT: &'static str = "snake.maps";

    fn read(data: &str, reader: &mut Reader) -> Result<Self, ReadError> {
        let (layout, mut list): (Layout, _) = (document::parse(data)?, Self::default());
        reader.entries(&layout.maps).into_iter().for_each(|map| _ = list.add(map));
        Ok(list)
    }
}

impl Merge for MapList {
    fn absorb(&mut self, stored: Self) -> bool {
        let ours = std::mem::replace(self, stored);
        ours.maps.into_iter().filter(|map| self.add(map.clone())).count() > 0
    }
}

impl ProfileStore {
    pub const fn maps(&self) -> &MapList {
        &self.maps.value
    }

    /// No game needs the maps, so `refresh` leaves them out.
    pub fn refresh_maps(&mut self) {
        let lacks_some = self.maps.refresh(&*self.storage);
        self.note(lacks_some.map(drop));
        self.note(self.maps.error().map_or(Ok(()), Err));
        if lacks_some == Ok(true) {
            self.write_maps();
        }
    }

    /// Stores it in place of its earlier state. If another tab has changed that since, they become
    /// two maps.
    pub fn keep_map(&mut self, code: String, earlier: Option<&KeptMap>, unix_ms: u64) -> KeptMap {
        self.refresh_maps();
        let is_as_left =
            |it: &&KeptMap| self.maps().get(it.id).is_some_and(|now| now.code == it.code);
        let id = earlier.filter(is_as_left).map(|earlier| earlier.id);
        self.put_map(id.unwrap_or_else(|| self.maps().new_id(&code, unix_ms)), Some(code), unix_ms)
    }

    pub fn delete_map(&mut self, id: u64, unix_ms: u64) {
        self.refresh_maps();
        self.put_map(id, None, unix_ms);
    }

    fn put_map(&mut self, id: u64, code: Option<String>, unix_ms: u64) -> KeptMap {
        let latest = self.maps().maps.first().map_or(0, |map| map.order);
        let map = KeptMap { id, order: unix_ms.max(latest.saturating_add(1)), code };
        self.maps.value.maps.retain(|earlier| earlier.id != id);
        self.maps.value.add(map.clone());
        self.write_maps();
        map
    }

    fn write_maps(&mut self) {
        let result = self.maps.write(&*self.storage);
        self.note(result);
    }
}
