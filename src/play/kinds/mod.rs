//! The kinds of play, each in a folder of its own. `docs/architecture.md` walks through adding one.

pub mod makers;

mod arena;
mod autoplay;
mod contract;
mod invitation;
mod kind;
mod little;
mod replay;
mod solo;
mod steps;
mod summary;
mod versus;
mod watching;

pub use contract::{KindOfPlay, Provenance, Source};
pub use kind::Kind;
pub use makers::{Maker, Makers};
pub use summary::{
    AutoplaySummary, KindSummary, LittleSummary, ReplaySummary, StartHint, StepsSummary,
};
