//! What keys, fingers, mice, gamepads and files mean.

mod file;
mod gamepad;
mod gamepads;
mod key_caps;
mod keys;
mod pointers;
mod rebinding;
mod roll;
mod swipe;

pub use file::{Opened, PickedFile};
pub use gamepad::Reading;
pub use gamepads::Gamepads;
pub use key_caps::KeyCaps;
pub use keys::Key;
pub use pointers::{Pointer, Pointers, Target};
pub use rebinding::{Rebinding, label_of};
