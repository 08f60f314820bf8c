//! The moments that the player hears of.

use crate::text::Text;

/// It is declared by whatever raises it, such as a twist.
#[derive(Debug, PartialEq, Eq)]
pub struct Cue {
    /// For a screen reader.
    pub words: Text,
    pub sound: CueSound,
    pub effect: Effect,
}

/// Only the names, so that the rules load none of the sound. `sound/recipes.rs` has how each goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
#[rustfmt::skip]
pub enum CueSound {
    // Twists
    Poisoned, Unlocked, TwinAte, Crossed, Flipped, Caught, Pushed, Delivered, CrateBroke, Dimmed,
    StatueSet, Disarmed, PlugTouched, Connected, Hatched, EggBroke, Carried, Pulled, MineLit,
    Blast, Burnt, Switched, GatePassed, GateShut, OnArrow, Bridged,

    // The arena, and Little ones
    CutOff, Out, Back, MinuteLeft, SecondsLeft, Cheer,
}

/// What a cue means for the next point, which is all that the autopilot knows of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Progress,
    Setback,
    Neither,
}
