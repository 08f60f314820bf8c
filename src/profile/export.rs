//! The file that carries a player's data to safety, or to another browser.

use miniserde::{Deserialize, Serialize};

use super::document::Document;
use super::{MAX_RECORDS, Profile, ReadError, ReplayList};

pub const MAX_FILE_BYTES: usize = 5_000_000;

#[derive(Serialize, Deserialize)]
pub struct Export {
    pub profile: Profile,
    #[serde(rename = "shelf")]
    pub replay_list: ReplayList,
}

impl Document for Export {
    const FORMAT: &'static str = "snake.export";

    fn check(&self) -> Result<(), ReadError> {
        if self.profile.records.len().max(self.replay_list.replays.len()) > MAX_RECORDS {
            return Err(ReadError::TooManyEntries);
        }
        self.profile.check().and(self.replay_list.check())
    }
}
