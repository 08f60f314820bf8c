//! The kinds of play, each in a folder of its own. `docs/architecture.md` walks through adding one.

mod autoplay;
mod contract;
mod kind;
mod replay;
mod solo;
mod steps;
mod summary;
mod versus;
mod watching;

pub use autoplay::AutoplaySummary;
pub use contract::Source;
pub use kind::Kind;
pub use replay::{Replay, ReplaySummary};
pub use steps::StepsSummary;
pub use summary::{KindSummary, StartHint};
