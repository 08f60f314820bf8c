//! The stages of the journey and the puzzles. Each is a text file in `assets/`, which `docs/maps.md`
//! describes.

mod challenge;
mod files;
mod solver;
mod world;

#[cfg(test)]
mod tests;

pub use challenge::{Challenge, MOST_STARS};
#[cfg(test)]
pub use solver::solve;
pub use solver::{Hint, hint};
pub use world::{STAGES_PER_WORLD, World};
