//! What the page has learnt from keys and fingers.

use crate::play::Command;
use crate::play::input::KeyCaps;
use crate::ui::reactive::LastingSignal;

#[derive(Clone, Copy, Default)]
pub struct Inputs {
    /// The pad's. `:active` would follow only one finger, and stay behind when it rolls.
    pub held_keys: LastingSignal<Vec<Command>>,
    pub key_caps: LastingSignal<KeyCaps>,
    pub is_full_screen: LastingSignal<bool>,
}
