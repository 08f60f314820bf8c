//! Recordings: a save in progress, a replay and a ghost are all the same one.

mod checkpoints;
mod code;
mod ghost;
mod mark;
mod meal_times;
mod playback;
mod recording;
mod run;
mod slice;
mod v1;
mod v2;

#[cfg(test)]
mod tests;

pub use crate::code::{CodeError, MAX_CODE_LENGTH, MAX_STEPS};
pub use code::{in_latest_format, is_meant_as_replay, is_within_limits, verify};
pub use ghost::{Ghost, Verdict};
pub use mark::Mark;
pub use meal_times::{MOST_SPLITS, MealTimes, segments, split_foods};
pub use playback::Playback;
pub use recording::Recording;
pub use run::{Run, moves};
pub use slice::{Slice, Stopwatch};
