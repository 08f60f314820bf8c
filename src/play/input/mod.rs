//! What keys, fingers, mice, gamepads and files mean.

mod file;
mod gamepad;
mod gamepads;
mod keys;
mod pointers;
mod roll;
mod swipe;

pub use file::{Opened, PickedFile};
pub use gamepad::Reading;
pub use gamepads::Gamepads;
pub use keys::{Key, KeyCaps};
pub use pointers::{Pointer, Pointers, Target};
