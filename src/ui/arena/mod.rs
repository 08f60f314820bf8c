//! The arena's views. They show whoever steers: a person, the autopilot or a recording.

mod camera;
mod cast;
mod field;
mod figures;
mod finale;
mod hooks;
mod lens;
mod map;
mod news;
mod pool;
mod ranking;
mod serpent;
mod view;

pub use view::view;
