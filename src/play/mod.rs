//! Everything between the rules and the browser: phases, pace, who steers, and what gets saved.
//! Time comes from a `Host`, so all of it is tested natively.

pub mod input;

mod announcer;
mod card_words;
mod challenge_words;
mod clear_rows;
mod command;
mod describe;
mod editing;
mod event;
mod figure;
mod file;
mod guiding;
mod host;
mod judge;
mod listed_game;
mod live_game;
mod navigator;
mod notice;
mod pacer;
mod rivals;
mod round;
mod saver;
mod session;
mod steering;
mod summary;
mod versus_words;
mod watched_replay;

#[cfg(test)]
mod tests;

pub use announcer::{Announcement, Announcer};
pub use clear_rows::clear_rows;
pub use command::Command;
pub use event::PlayEvent;
pub use figure::Figure;
pub use file::{Opened, PickedFile};
pub use host::Host;
pub use judge::Feat;
pub use listed_game::{ListedGame, Portrait};
pub use navigator::Destination;
pub use notice::Notice;
pub use pacer::Rate;
pub use round::{Phase, Round};
pub use session::Session;
pub use summary::{Attempt, Daily, Race, Split, Summary, Unfinished, Who};
