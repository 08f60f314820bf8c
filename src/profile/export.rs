//! The file that carries a player's data to safety, or to another browser.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::document::{self, Document, Reader};
use super::{ImportError, MapList, Profile, ProfileStore, ReadError, ReplayList, StorageError};

/// Room for all that a browser stores, even once an editor has indented it and saved it as UTF-16.
pub const MAX_FILE_BYTES: usize = 25_000_000;

#[derive(Serialize, Deserialize)]
pub struct Export<P = Profile, R = ReplayList, M = MapList> {
    profile: P,
    #[serde(rename = "shelf")]
    replay_list: R,
    #[serde(skip_serializing_if = "Option::is_none")]
    maps: Option<M>,
}

impl Document for Export {
    const FORMAT: &'static str = "snake.export";

    fn read(data: &str, reader: &mut Reader) -> Result<Self, ReadError> {
        let parts: Export<&RawValue, &RawValue, &RawValue> = document::parse(data)?;
        Ok(Self {
            profile: Profile::read(parts.profile.get(), reader)?,
            replay_list: ReplayList::read(parts.replay_list.get(), reader)?,
            maps: parts.maps.map(|maps| MapList::read(maps.get(), reader)).transpose()?,
        })
    }
}

impl ProfileStore {
    pub fn export(&mut self) -> String {
        self.refresh();
        self.refresh_maps();
        let maps = Some(self.maps().clone()).filter(|maps| maps.iter().next().is_some());
        let (profile, replay_list) = (self.profile().clone(), self.replay_list().clone());
        document::write(&Export { profile, replay_list, maps })
    }

    /// Merges an export in and stores it, or changes nothing. Returns how many records it held.
    pub fn import(&mut self, text: &str) -> Result<usize, ImportError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(ReadError::TooLarge.into());
        }
        let (theirs, damage): (Export, _) = document::read(text)?;
        if let Some(damage) = damage.first() {
            return Err(damage.error.into());
        }
        self.refresh();
        self.refresh_maps();
        let before = (self.profile.clone(), self.replay_list.clone(), self.maps.clone());
        let records = theirs.profile.records.iter().count();
        if let Err(error) = self.merge_and_store(theirs) {
            self.maps.roll_back(&*self.storage, before.2);
            self.replay_list.roll_back(&*self.storage, before.1);
            self.profile.roll_back(&*self.storage, before.0);
            return Err(error.into());
        }
        self.unsaved_preferences = None;
        Ok(records)
    }

    fn merge_and_store(&mut self, export: Export) -> Result<(), StorageError> {
        let Export { profile: theirs, replay_list: replays, maps } = export;
        theirs.records.iter().for_each(|record| self.add_record(record));
        let ours = &mut self.profile.value;
        ours.preferences.fill_from(theirs.preferences);
        ours.last_utc_day = ours.last_utc_day.max(theirs.last_utc_day);
        self.replay_list.value.add_all(replays);
        self.replay_list.value.prune(&ours.records);
        self.profile.write(&*self.storage)?;
        self.replay_list.write(&*self.storage)?;
        let Some(maps) = maps else { return Ok(()) };
        self.maps.value.import(&maps);
        self.maps.write(&*self.storage)
    }
}
