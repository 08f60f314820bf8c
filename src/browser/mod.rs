//! The browser's features, one to a file. Any of them may be missing or may throw, and none of
//! that reaches the game.
//!
//! Where `web-sys` lacks a function, or would let its exception unwind through the wasm, the file
//! declares that function itself, with `catch`.

pub mod address;
pub mod files;
pub mod full_screen;
pub mod gamepad;
pub mod history;
pub mod language;
pub mod page;
pub mod persistence;
pub mod styles;
pub mod vibration;

mod animation;
mod host;
mod promise;
mod share;
mod speaker;
mod storage;
mod synth;
mod task;
mod timer;
mod wake_lock;

pub use animation::{Animation, MotionSetting};
pub use host::{BrowserHost, now};
pub use share::{Shared, share};
pub use speaker::Speaker;
pub use storage::LocalStorage;
pub use synth::Synth;
pub use task::{next_task, pauses};
pub use timer::Timer;
pub use wake_lock::WakeLock;
