//! The arena: twelve snakes for three minutes, and each comes back after a crash.
//!
//! Boost needs no input of its own. Steps come in pairs, called beats. Every snake moves on the
//! first, and on the second only those that are given a direction.

mod contest;
mod cues;
mod entrant;
mod larder;
mod places;

#[cfg(test)]
mod tests;

pub use contest::Arena;
pub use entrant::{Entrant, Gait, Life};
pub use larder::Scrap;
pub use places::start;

use super::{Size, Speed};

pub const SNAKES: usize = 12;
pub const GAME_MS: u64 = 180_000;
pub const SIZE: Size = Size::square(56);
/// The cells that a phone shows each way from the head.
pub const SIGHT: u8 = 7;
pub const STEPS_PER_BEAT: u32 = 2;
/// Of a beat.
pub const SPEED: Speed = Speed::Fixed(160);
