//! The rules of Snake, with no browser in them: no clock, no storage, no signals.

#[doc(hidden)]
pub mod autopilot;
#[doc(hidden)]
pub mod engine;

pub use autopilot::Autopilot;
pub use engine::{Cell, Direction, Game, Obstacle, Setup, SetupError, Status, Step};
