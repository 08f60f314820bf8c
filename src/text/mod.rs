//! All interface text, in every language. It imports nothing of ours, so any module can name its words.

mod language;
mod strings;
mod time;
mod typed;

#[cfg(test)]
mod tests;

pub use language::Language;
pub use strings::Text;
pub use time::{clock, seconds};
pub use typed::{as_seen, decoded, plain};
