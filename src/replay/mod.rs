//! Recordings: a save in progress, a replay and a ghost are all the same one.

mod bits;
mod code;
mod envelope;
mod error;
mod ghost;
mod meal_times;
mod playback;
mod recording;
mod run;
mod slice;
mod v1;
mod v2;

#[cfg(test)]
mod tests;

pub use code::{MAX_STEPS, is_within_limits, verify};
pub use envelope::MAX_CODE_LENGTH;
pub use error::CodeError;
pub use ghost::{Ghost, Verdict};
pub use meal_times::{MOST_SPLITS, MealTimes, split_foods};
pub use playback::Playback;
pub use recording::Recording;
pub use run::Run;
pub use slice::Slice;
