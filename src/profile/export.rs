//! The file that carries a player's data to safety, or to another browser.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::document::{self, Document, Part, Reader, derived_id};
use super::error::{MAX_FILE_BYTES, MAX_FILE_RECORDS};
use super::{
    FriendTable, MapList, Pauses, Profile, ProfileStore, ReadError, ReplayList, SavedGame,
};

#[derive(Serialize)]
pub struct Export {
    pub(super) profile: Profile,
    #[serde(rename = "shelf")]
    pub(super) replay_list: ReplayList,
    pub(super) maps: MapList,
    /// The unfinished ones.
    pub(super) games: Vec<SavedGame>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) friends: Vec<FriendTable>,
}

#[derive(Deserialize)]
struct Layout<'a> {
    #[serde(borrow)]
    profile: Option<&'a RawValue>,
    shelf: Option<&'a RawValue>,
    maps: Option<&'a RawValue>,
    games: Option<&'a RawValue>,
    friends: Option<&'a RawValue>,
}

impl Document for Export {
    const FORMAT: &'static str = "snake.export";
    const IS_WRITTEN_BACK: bool = false;
}

impl Part for Export {
    async fn read(data: &str, reader: &mut Reader<'_>) -> Result<Self, ReadError> {
        let Layout { profile, shelf, maps, games, friends } = document::parse(data)?;
        if profile.or(shelf).or(maps).or(games).is_none() {
            return Err(ReadError::Incomplete);
        }
        // Earlier versions lack maps or games.
        let has_all = reader.version >= 3;
        Ok(Self {
            profile: reader.part(profile, true).await,
            replay_list: reader.part(shelf, true).await,
            maps: reader.part(maps, has_all).await,
            games: reader.part(games, has_all).await,
            friends: reader.part(friends, false).await,
        })
    }
}

/// An export that has been read, and is yet to be imported.
pub struct ExportFile {
    pub(super) contents: Export,
    /// Why each entry that is left out could not be read.
    pub(super) damage: Vec<ReadError>,
    /// Its device's id. A file from before version 3 has none, and gets one from its contents.
    pub(super) sender: u64,
}

impl ExportFile {
    pub async fn read(text: &str, pauses: &mut Pauses) -> Result<Self, ReadError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(ReadError::TooLarge);
        }
        let (contents, damage): (Export, _) = document::read(text, pauses).await?;
        if contents.profile.records.iter().count() > MAX_FILE_RECORDS {
            return Err(ReadError::TooManyRecords);
        }
        pauses.pause_if_late().await;
        let from_contents = || derived_id(0, &document::write(&contents.profile));
        let sender = contents.profile.device.id.unwrap_or_else(from_contents);
        Ok(Self {
            contents,
            damage: damage.into_iter().map(|damage| damage.error).collect(),
            sender,
        })
    }
}

impl ProfileStore {
    pub fn export(&mut self) -> String {
        self.refresh();
        self.refresh_maps();
        let games: Vec<SavedGame> = self.unfinished().into_iter().cloned().collect();
        let device_before = self.profile().device.clone();
        self.name_device();
        self.profile.value.device.games_in_files.extend(games.iter().map(SavedGame::id));
        if self.profile().device != device_before {
            self.write_all();
        }
        let profile =
            Profile { device: self.profile().device.name_only(), ..self.profile().clone() };
        let (replay_list, maps) = (self.replay_list().clone(), self.maps().clone());
        let friends = self.friends.export(&*self.storage);
        document::write(&Export { profile, replay_list, maps, games, friends })
    }
}
