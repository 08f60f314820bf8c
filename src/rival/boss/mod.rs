//! The opponent at the end of each world. It is a rival with one habit, which a player can learn and use.

mod cast;
mod habits;
mod rival;
mod sidling;

#[cfg(test)]
mod tests;

pub use cast::Boss;
pub use rival::BossRival;
