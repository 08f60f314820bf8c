//! What each kind of play adds to the screen, in a file of its own.

mod autoplay;
mod rate;
mod replay;
mod slots;
mod steps;
mod versus;

pub use autoplay::PlannedPath;
pub use slots::{KindControls, KindOptions, KindOverlay};
pub use steps::HintMark;
