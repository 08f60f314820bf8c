//! All interface text, in every language.

mod describe;
mod errors;
mod strings;

#[cfg(test)]
mod tests;

use std::fmt::Display;

pub use describe::clock;
pub use strings::Text;

use crate::profile::Language;

impl Language {
    /// The text with `{0}`, `{1}` … replaced by these values.
    pub fn fill(self, text: Text, values: &[&dyn Display]) -> String {
        let mut pieces = self.say(text).split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for (index, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            if let Some(value) = index.parse().ok().and_then(|index: usize| values.get(index)) {
                filled += &value.to_string();
            }
            filled += rest;
        }
        filled
    }

    /// The value for the page's `lang` attribute.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-Hans",
        }
    }
}
