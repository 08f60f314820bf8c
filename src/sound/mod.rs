//! What the game sounds like, as data that `browser/speaker` plays. `docs/sound.md` describes it.
//!
//! A `Soundtrack` follows a session, and answers with `Voice`s. Those come from a `Sound`'s recipe, or
//! from a `Piece` of music. Both are notes on an `Instrument`, which has a voice for each of its layers.

mod band;
mod instrument;
mod names;
mod piece;
mod pitch;
mod recipes;
mod soundtrack;
mod voice;
mod witness;

pub mod catalogue;

#[cfg(test)]
mod tests;

pub use band::Beats;
pub use soundtrack::Soundtrack;
pub use voice::{Voice, Wave};
