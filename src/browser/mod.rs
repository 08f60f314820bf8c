//! The browser's features, one to a file. Any of them may be missing or may throw, and none of
//! that reaches the game.

pub mod address;
pub mod files;
pub mod gamepad;
pub mod keys;
pub mod page;
pub mod swipes;
pub mod vibration;

mod animation;
mod host;
mod js;
mod share;
mod sound;
mod storage;
mod timer;
mod wake_lock;

pub use animation::{Animation, MotionSetting};
pub use host::{BrowserHost, now};
pub use js::{call, listen};
pub use share::share;
pub use sound::Speaker;
pub use storage::{LocalStorage, on_change_in_another_tab};
pub use timer::Timer;
pub use wake_lock::WakeLock;
