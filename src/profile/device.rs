//! What this browser knows of itself, and of the files that have come and gone.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::ReadError;
use super::document::{self, Part, Reader};

/// Of one device. A few are enough to know it by.
const MOST_TRACES: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Device {
    /// What other devices call it.
    pub id: Option<u64>,
    /// The unfinished games that have been in a file. One that no longer waits here was ended or
    /// deleted here.
    pub games_in_files: BTreeSet<u64>,
    /// Some games of each device. An export from before version 3 names no device, and is known by them.
    traces: BTreeMap<u64, BTreeSet<u64>>,
    /// The player has been told that this browser clears what it stores.
    pub has_warned: bool,
}

impl Device {
    pub fn note_traces(&mut self, device: u64, games: impl Iterator<Item = u64>) {
        let room = MOST_TRACES.saturating_sub(self.traces.get(&device).map_or(0, BTreeSet::len));
        for game in games.take(room) {
            self.traces.entry(device).or_default().insert(game);
        }
    }

    /// Another device comes before this one, whose id is the lowest.
    pub fn that_played(&self, games: &[u64]) -> Option<u64> {
        let has_played = |traces: &BTreeSet<u64>| games.iter().any(|game| traces.contains(game));
        self.traces.iter().rfind(|(_, traces)| has_played(traces)).map(|(&device, _)| device)
    }

    pub fn merge(&mut self, other: Self) {
        self.id = self.id.or(other.id);
        self.games_in_files.extend(other.games_in_files);
        self.has_warned |= other.has_warned;
        for (device, games) in other.traces {
            self.traces.entry(device).or_default().extend(games);
        }
    }

    /// All that goes into an export.
    pub fn name_only(&self) -> Self {
        Self { id: self.id, ..Self::default() }
    }
}

impl Part for Device {
    async fn read(json: &str, _: &mut Reader<'_>) -> Result<Self, ReadError> {
        document::parse(json)
    }
}
