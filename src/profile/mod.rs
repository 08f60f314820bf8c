//! What a player keeps: preferences, records, replays and the game in progress.

mod document;
mod export;
mod keeper;
mod preferences;
mod records;
mod saved_game;
mod shelf;
mod slot;

#[cfg(test)]
mod tests;

pub use document::ReadError;
pub use export::MAX_FILE_BYTES;
pub use keeper::Keeper;
pub use preferences::{Language, PadSide, Preferences, Theme};
pub use records::{MAX_RECORDS, PROFILE_KEY, Profile, Record};
pub use saved_game::SavedGame;
pub use shelf::{Replay, Shelf};
pub use slot::{Storage, Trouble, Unavailable};
