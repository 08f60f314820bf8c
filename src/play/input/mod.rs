//! What fingers, mice and gamepads mean, as commands.

mod gamepad;
mod pointers;
mod swipe;

pub use gamepad::{Gamepad, Reading};
pub use pointers::{Pointer, Pointers, Target};
