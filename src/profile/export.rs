//! The file that carries a player's data to safety, or to another browser.

use serde::Serialize;

use super::document::Document;
use super::{MAX_RECORDS, Profile, ReadError, ReplayList, v1};

pub const MAX_FILE_BYTES: usize = 5_000_000;

#[derive(Serialize)]
pub struct Export {
    pub profile: Profile,
    #[serde(rename = "shelf")]
    pub replay_list: ReplayList,
}

impl Document for Export {
    const FORMAT: &'static str = "snake.export";
    type Version1 = v1::Export;

    fn check(&self) -> Result<(), ReadError> {
        if self.profile.records.len().max(self.replay_list.replays.len()) > MAX_RECORDS {
            return Err(ReadError::TooManyEntries);
        }
        self.profile.check().and(self.replay_list.check())
    }
}
