//! A simulated person, and what is measured with them. `tests/bench/person.rs` prints it.

mod dailies;
mod games;
mod modes;
mod newcomer;
mod person;
mod stages;

pub use dailies::DailySurvey;
#[cfg(test)]
pub(crate) use games::play;
pub use modes::ModeSurvey;
pub use newcomer::Newcomer;
pub use stages::StageSurvey;
