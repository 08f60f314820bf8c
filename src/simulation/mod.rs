//! A simulated person, and what is measured with them. `tests/bench/person.rs` prints it.

mod arena;
mod bosses;
mod dailies;
mod games;
mod modes;
mod newcomer;
mod person;
mod stages;

pub use arena::{ArenaGame, Boosting};
pub use bosses::BossSurvey;
pub use dailies::DailySurvey;
pub use modes::ModeSurvey;
pub use newcomer::Newcomer;
pub use stages::StageSurvey;
#[cfg(test)]
pub(crate) use {arena::play as play_arena, games::play};
