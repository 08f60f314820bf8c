//! What a player keeps: preferences, records, replays, maps, unfinished games and friends' results.

pub mod aid;

mod count;
mod device;
mod document;
mod entries;
mod error;
mod export;
mod first_try;
mod friend_table;
mod friends;
mod game_store;
mod guard;
mod import;
mod import_report;
mod key_map;
mod looks;
mod map_list;
mod maps;
mod origin;
mod outcome;
mod pauses;
mod player;
mod preferences;
mod reading;
mod records;
mod replay_list;
mod room;
mod saved_game;
mod sender;
mod storage;
mod store;
mod unfinished;
mod v1;
mod v2;

#[cfg(test)]
mod tests;

pub use count::Count;
pub use error::{ImportError, MAX_FILE_BYTES, ReadError, StorageError};
pub use export::ExportFile;
pub use first_try::FirstTry;
pub use friend_table::{FriendResult, FriendTable};
pub use import_report::ImportReport;
pub use key_map::{ChosenKey, Control, KeyMap};
pub use looks::{Fruit, Hat, Skin, Theme, Trail};
pub use map_list::{KeptMap, MapList};
pub use origin::{GameName, Origin, StoredOrigin};
pub use outcome::{Ending, Outcome};
pub use pauses::Pauses;
#[cfg(test)]
pub use pauses::without_pauses;
pub use player::Profile;
pub use preferences::{GuidedPace, PadSide, Preferences};
pub use reading::READ;
pub use records::{Counted, Matches, Record, Records};
pub use replay_list::{Replay, ReplayList};
pub use saved_game::{SaveState, SavedGame};
pub use sender::Sender;
pub use storage::Storage;
pub use store::{ProfileStore, Read};
