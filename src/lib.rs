//! Snake with no browser in it: no clock, no storage, no signals.
//!
//! A [`Setup`] and a seed make a [`Game`]; the same turns then give the same game everywhere. A
//! [`Run`] is a game that keeps a [`Recording`], whose text form is a replay code.
//!
//! ```
//! use snake::{Autopilot, Recording, Run, Status};
//!
//! let mut run = Run::new("size=6x6&walls=off".parse()?, 7);
//! let mut autopilot = Autopilot::new(run.game());
//! while run.game().status() == Status::Playing {
//!     let turn = autopilot.steer(run.game());
//!     run.step(Some(turn));
//! }
//!
//! let link = format!("https://example.com/snake/#replay={}", run.recording());
//! let replayed = link.parse::<Recording>()?.play()?;
//! assert_eq!((replayed.status(), replayed.score()), (Status::Won, 33));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What this documentation shows keeps working in every later release. The hidden modules and
//! methods serve the app and its tests, and may change at any time.

#[doc(hidden)]
pub mod autopilot;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod profile;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod text;

#[doc(inline)]
pub use {
    autopilot::Autopilot,
    engine::{Cell, Direction, Game, Obstacle, Setup, SetupError, Status, Step},
    replay::{CodeError, Recording, Run},
};
