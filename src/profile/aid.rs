//! The pace of play without sight. It is laid over what the player chose, which stays as it is.

use super::GuidedPace;
use crate::engine::{Params, Size, Speed};
use crate::link::Choice;

pub const SLOW_MS: u16 = 500;
/// Small enough to keep in mind.
const CLASSIC_SIZE: Size = Size::square(10);

const fn is_slow(speed: Speed) -> bool {
    matches!(speed, Speed::Fixed(SLOW_MS..))
}

/// Whether words or sounds can keep up with it.
pub const fn can_be_followed(speed: Speed) -> bool {
    matches!(speed, Speed::Step) || is_slow(speed)
}

pub const fn pace_nearest_to(speed: Speed) -> GuidedPace {
    if is_slow(speed) { GuidedPace::Slow } else { GuidedPace::Step }
}

pub fn laid_over(choice: Choice, pace: Option<GuidedPace>) -> Choice {
    let Params { size, speed, lineup, .. } = choice.params;
    let speed = match pace {
        None => return choice,
        Some(GuidedPace::Step) if lineup.is_alone() => Speed::Step,
        Some(_) if is_slow(speed) => speed,
        Some(_) => Speed::Fixed(SLOW_MS),
    };
    let size = if choice == Choice::first_visit() { CLASSIC_SIZE } else { size };
    Choice { params: Params { size, speed, ..choice.params }, ..choice }
}
