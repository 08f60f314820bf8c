//! The player's maps, and how two copies of that list become one.

use std::cmp::Reverse;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

use super::document::{self, Document, Part, Reader, derived_id};
use super::storage::Merge;
use super::{Count, ReadError};
use crate::engine::Params;

/// Of one map.
const MOST_PAST_DRAWINGS: usize = 50;

/// One state of one map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptMap {
    pub id: u64,
    /// When it was last changed or opened, as a replay's `order`.
    pub order: u64,
    /// By the clock, in ms since 1970.
    pub changed_at: u64,
    /// `None` once it is deleted, so that no other tab and no file brings it back.
    pub code: Option<String>,
    /// What was typed as its text form, and has not been applied.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// They tell a later state from one that went another way.
    pub edits: Count,
    /// It came by link, and stays as it came.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_received: bool,
    /// The [`fingerprint`] of each drawing of it that was played or shared, the latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub known_as: Vec<u64>,
}

pub fn fingerprint(code: &str) -> u64 {
    derived_id(0, code)
}

impl KeptMap {
    pub fn params(&self) -> Option<Params> {
        Params::from_map_code(self.code.as_ref()?).ok()
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        self.code == other.code && self.text == other.text
    }

    pub(super) fn note_drawings(&mut self, fingerprints: &[u64]) {
        for &fingerprint in fingerprints {
            if !self.known_as.contains(&fingerprint) {
                self.known_as.push(fingerprint);
            }
        }
        self.known_as.drain(..self.known_as.len().saturating_sub(MOST_PAST_DRAWINGS));
    }
}

/// What became of a state that was offered to the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joined {
    Taken,
    Known,
    /// The list has a later state of it.
    Outdated,
    /// The list has since deleted it.
    Deleted,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct MapList {
    #[serde(serialize_with = "as_list")]
    maps: IndexMap<u64, KeptMap>,
}

fn as_list<S: Serializer>(maps: &IndexMap<u64, KeptMap>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(maps.values())
}

impl MapList {
    /// Those that are not deleted, the latest first.
    pub fn iter(&self) -> impl Iterator<Item = &KeptMap> {
        let mut maps: Vec<_> = self.maps.values().filter(|map| map.code.is_some()).collect();
        maps.sort_unstable_by_key(|map| Reverse((map.order, map.id)));
        maps.into_iter()
    }

    /// It has never had a map.
    pub fn is_empty(&self) -> bool {
        self.maps.is_empty()
    }

    /// Even a deleted one.
    pub fn get(&self, id: u64) -> Option<&KeptMap> {
        self.maps.get(&id)
    }

    pub(super) fn put(&mut self, map: KeptMap) {
        self.maps.insert(map.id, map);
    }

    pub(super) fn next_order(&self, unix_ms: u64) -> u64 {
        self.maps.values().fold(unix_ms, |next, map| next.max(map.order.saturating_add(1)))
    }

    /// The map that has this drawing, or else one that had it.
    pub fn with_drawing(&self, code: &str) -> Option<&KeptMap> {
        let (has_it, past) =
            (|map: &&KeptMap| map.code.as_deref() == Some(code), fingerprint(code));
        self.iter().find(has_it).or_else(|| self.iter().find(|map| map.known_as.contains(&past)))
    }

    /// Of two states of one map, the later stays. Two that went different ways become two maps.
    pub(super) fn join(&mut self, mut map: KeptMap) -> Joined {
        loop {
            let Some(ours) = self.maps.get_mut(&map.id) else {
                self.put(map);
                return Joined::Taken;
            };
            if ours.looks_like(&map) {
                ours.edits.merge(&map.edits);
                ours.note_drawings(&map.known_as);
                ours.order = ours.order.max(map.order);
                return Joined::Known;
            }
            match (map.edits.lead_over(&ours.edits), ours.edits.lead_over(&map.edits)) {
                (Some(_), None) => {
                    *ours = map;
                    return Joined::Taken;
                }
                // Its later states go to the same new map.
                (Some(device), Some(_)) if map.code.is_some() => {
                    map.id = derived_id(map.id, &device.to_string());
                }
                _ if ours.code.is_none() => return Joined::Deleted,
                _ => return Joined::Outdated,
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
}

impl Part for MapList {
    async fn read(data: &str, reader: &mut Reader<'_>) -> Result<Self, ReadError> {
        let (layout, mut list): (Layout, _) = (document::parse(data)?, Self::default());
        reader.entries(&layout.maps, |map| _ = list.join(map)).await;
        Ok(list)
    }
}

impl Merge for MapList {
    fn absorb(&mut self, stored: Self) -> bool {
        let ours = std::mem::replace(self, stored);
        let joined = ours.maps.into_values().map(|map| self.join(map));
        joined.filter(|&joined| joined == Joined::Taken).count() > 0
    }
}
