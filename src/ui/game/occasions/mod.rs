//! What each occasion adds to the strip beside the board.

mod challenge;
mod slots;

pub use slots::{OccasionBanner, OccasionControls, OccasionMark, use_progress};
