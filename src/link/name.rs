//! What a player calls themselves, or a friend.

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

use crate::text::{Message, as_seen, is_a_command};

/// One short line, which may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub struct Name(ArrayString<{ Name::MOST_CHARACTERS * 4 }>);

impl Name {
    pub const MOST_CHARACTERS: usize = 20;

    /// Takes as much of it as fits.
    pub fn new(text: &str) -> Self {
        let text = text.replace(|letter: char| is_a_command(letter) && !letter.is_whitespace(), "");
        let letters = text.split_whitespace().flat_map(|word| word.chars().chain([' ']));
        let name: String = letters.take(Self::MOST_CHARACTERS).collect();
        let is_blank = as_seen(&name).trim().is_empty();
        Self(ArrayString::from(if is_blank { "" } else { name.trim_end() }).unwrap_or_default())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// For a sentence. One that runs from the right is set apart, or it would take the figures
    /// after it along.
    pub fn told(self) -> Option<Message> {
        let runs_from_the_right = |letter| {
            matches!(letter, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}')
                || matches!(letter, '\u{fe70}'..='\u{fefc}' | '\u{10800}'..='\u{1efff}')
        };
        match self.as_str() {
            "" => None,
            name if name.contains(runs_from_the_right) => {
                Some(format!("\u{2068}{name}\u{2069}").into())
            }
            name => Some(name.into()),
        }
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.as_str().into()
    }
}
