//! Everything between the rules and the browser: phases, pace, who steers, and what gets saved.
//! Time comes in as an argument, so all of it is tested natively.

mod command;
mod cue;
mod describe;
mod file;
mod ledger;
mod live_game;
mod notice;
mod pacer;
mod round;
mod session;
mod steering;
mod summary;
mod swipe;
mod watched_replay;

#[cfg(test)]
mod tests;

pub use command::Command;
pub use cue::Cue;
pub use file::Opened;
pub use notice::Notice;
pub use pacer::Rate;
pub use round::{Phase, Round};
pub use session::{Host, Session};
pub use summary::{Daily, Race, Split, Summary, Who};
pub use swipe::Swipe;
