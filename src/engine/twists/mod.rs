//! Optional rules, one to a file.

pub mod arrows;
pub mod bonus;
pub mod bridges;
pub mod crates;
pub mod dark;
pub mod drift;
pub mod flip;
pub mod foods;
pub mod gaps;
pub mod gates;
pub mod keys;
pub mod magnet;
pub mod maze;
pub mod mines;
pub mod mirror;
pub mod nests;
pub mod pairs;
pub mod peaceful;
pub mod poison;
pub mod portals;
pub mod realms;
pub mod rocks;
pub mod shields;
pub mod sleeve;
pub mod statues;
pub mod wires;

mod lock;
mod mode;
mod registry;
mod rules;
mod set;
mod shelves;
mod surprise;
mod twist;

pub use mode::{Demo, Mode};
pub use registry::NOT_IN_VERSUS;
pub use rules::{Misfit, Rules, SHORT_START, USUAL_QUARTERS};
pub use set::TwistSet;
pub use shelves::{SHELVES, Shelf};
pub use twist::{Family, Twist, Values};
