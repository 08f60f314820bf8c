//! What each kind of play adds to the screen, in a file of its own. `later` loads them.

pub mod arena;
pub mod autoplay;
pub mod invitation;
pub mod little;
pub mod replay;
pub mod steps;
pub mod versus;

mod rate;
mod skill;
mod slots;

pub use slots::{ArenaSlot, KindSlot};
