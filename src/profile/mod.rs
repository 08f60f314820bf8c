//! What a player keeps: preferences, records, replays and the game in progress.

mod document;
mod error;
mod export;
mod preferences;
mod records;
mod replay_list;
mod saved_game;
mod storage;
mod store;
mod v1;

#[cfg(test)]
mod tests;

pub use error::{ReadError, StorageError};
pub use export::MAX_FILE_BYTES;
pub use preferences::{PadSide, Preferences, Theme};
pub use records::{MAX_RECORDS, PROFILE_KEY, Profile, Record};
pub use replay_list::{Replay, ReplayList};
pub use saved_game::SavedGame;
pub use storage::Storage;
pub use store::ProfileStore;
