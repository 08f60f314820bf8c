//! Play without sight: what lies about the head, as words and as sounds.

mod position;
mod tones;
mod words;

#[cfg(test)]
mod tests;

pub use position::Position;
pub use tones::{LESSON, Tone, Wave};
pub use words::Bearings;
