//! The file that carries a player's data to safety, or to another browser.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::document::{self, Document, Reader};
use super::{MapList, Profile, ProfileStore, ReadError, ReplayList, SavedGame};

/// Room for all that a browser stores, even once an editor has indented it and saved it as UTF-16.
pub const MAX_FILE_BYTES: usize = 25_000_000;

#[derive(Serialize)]
pub struct Export {
    pub(super) profile: Profile,
    #[serde(rename = "shelf")]
    pub(super) replay_list: ReplayList,
    pub(super) maps: MapList,
    /// The unfinished ones.
    pub(super) games: Vec<SavedGame>,
}

#[derive(Deserialize)]
struct Layout<'a> {
    #[serde(borrow)]
    profile: Option<&'a RawValue>,
    shelf: Option<&'a RawValue>,
    maps: Option<&'a RawValue>,
    games: Option<&'a RawValue>,
}

impl Document for Export {
    const FORMAT: &'static str = "snake.export";
    const IS_WRITTEN_BACK: bool = false;

    fn read(data: &str, reader: &mut Reader) -> Result<Self, ReadError> {
        let Layout { profile, shelf, maps, games } = document::parse(data)?;
        if profile.or(shelf).or(maps).or(games).is_none() {
            return Err(ReadError::Incomplete);
        }
        let read_games =
            |json: &str, reader: &mut Reader| Ok(reader.entries(&document::parse::<Vec<_>>(json)?));
        // Earlier versions lack the last two.
        let has_all = reader.version >= 3;
        Ok(Self {
            profile: reader.part(profile, true, Profile::read),
            replay_list: reader.part(shelf, true, ReplayList::read),
            maps: reader.part(maps, has_all, MapList::read),
            games: reader.part(games, has_all, read_games),
        })
    }
}

impl ProfileStore {
    pub fn export(&mut self) -> String {
        self.refresh();
        self.refresh_maps();
        let games: Vec<SavedGame> = self.unfinished().into_iter().cloned().collect();
        self.name_device();
        self.profile.value.device.games_in_files.extend(games.iter().map(SavedGame::id));
        self.flush();
        let profile =
            Profile { device: self.profile().device.name_only(), ..self.profile().clone() };
        let (replay_list, maps) = (self.replay_list().clone(), self.maps().clone());
        document::write(&Export { profile, replay_list, maps, games })
    }
}
