//! Optional rules, one to a file.

pub mod bonus;
pub mod crates;
pub mod dark;
pub mod drift;
pub mod flip;
pub mod foods;
pub mod gaps;
pub mod keys;
pub mod maze;
pub mod mirror;
pub mod nests;
pub mod peaceful;
pub mod poison;
pub mod portals;
pub mod rocks;
pub mod shields;
pub mod statues;
pub mod wires;

mod lock;
mod mode;
mod registry;
mod rules;
mod set;
mod surprise;
mod twist;

pub use mode::{Demo, Mode};
pub use registry::IN_VERSUS;
pub use rules::{Misfit, Rules, SHORT_START};
pub use set::TwistSet;
pub use twist::{Family, Twist, Values};
