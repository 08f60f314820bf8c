//! The rules of Snake, its replays, its autopilot and its rivals, and the web app that plays them.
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
//! What this documentation shows keeps working in every later release. Only [`mount`] needs a
//! browser. To read the rest of the source, start at `docs/architecture.md`.

mod autopilot;
mod browser;
mod code;
mod editor;
mod engine;
mod guide;
mod journey;
mod link;
mod path;
mod play;
mod profile;
mod replay;
mod rival;
mod sound;
mod text;
mod ui;

/// For `scripts/bench` alone, so it may change in any release.
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod simulation;
#[cfg(test)]
mod testing;

/// For `tests/sound` alone, so it may change in any release.
#[doc(hidden)]
pub mod audition {
    pub use crate::browser::Synth;
    pub use crate::sound::catalogue::entries;
}

pub use autopilot::Autopilot;
pub use engine::versus::{RoundResult, Skill};
pub use engine::{Cell, Direction, Game, Obstacle, Setup, SetupError, Status, Step};
pub use replay::{CodeError, Recording, Run};
pub use rival::Rival;

/// Starts the web app in the page that `index.html` describes. Outside a browser it does nothing.
pub fn mount() {
    // So that a native build only checks the views, which would be most of its time.
    if cfg!(target_arch = "wasm32") {
        wasm_bindgen_futures::spawn_local(ui::start());
    }
}
