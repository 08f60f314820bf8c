//! What the app can say, and how a language says it. The words are in `assets/languages`.
//!
//! Code makes a [`Message`] from a [`Text`] or a [`phrase`], and [`Words`] make a sentence of it.

pub mod phrase;

mod keys;
mod language;
mod locale;
mod message;
mod time;
mod typed;
mod words;

#[cfg(test)]
mod tests;

pub use keys::Text;
pub use language::Language;
#[cfg(test)]
pub use locale::Plain;
pub use locale::{DatePart, Locale};
pub use message::{Joint, Message};
pub use time::{clock, plain_seconds, seconds};
pub use typed::{as_seen, decoded, is_a_command, plain, unescaped};
pub use words::Words;
