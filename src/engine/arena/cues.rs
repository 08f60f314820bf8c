//! The moments of an arena that the player hears of.

use crate::engine::{Cue, CueSound, Effect};
use crate::text::Text;

pub const CUT_OFF: Cue =
    Cue { words: Text::CutOneOff, sound: CueSound::CutOff, effect: Effect::Progress };
pub const CRASHED: Cue =
    Cue { words: Text::BackInAMoment, sound: CueSound::Out, effect: Effect::Setback };
pub const BACK: Cue = Cue { words: Text::GetReady, sound: CueSound::Back, effect: Effect::Neither };

/// Each with the ms that are then left.
pub const WARNINGS: [(u64, &Cue); 2] = [
    (
        60_000,
        &Cue { words: Text::OneMinuteLeft, sound: CueSound::MinuteLeft, effect: Effect::Neither },
    ),
    (
        10_000,
        &Cue { words: Text::TenSecondsLeft, sound: CueSound::SecondsLeft, effect: Effect::Neither },
    ),
];
