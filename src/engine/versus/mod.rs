//! Several snakes, each for itself. A whole match is one game, so it is saved and replayed as one.

mod lineup;
mod places;
mod rounds;

pub use lineup::{Lineup, MOST_SNAKES, Skill, Turns};
pub use places::start;
pub use rounds::{Crash, Match, ROUNDS_TO_WIN, RoundResult, Standing};
