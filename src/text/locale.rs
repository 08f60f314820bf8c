//! What a language has: its file, and its ways with numbers, dates and lists.

use std::collections::HashMap;

use time::Date;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DatePart {
    /// With its month and year.
    Day,
    /// With its year.
    Month,
    /// As short as can be.
    Weekday,
}

pub trait Locale: Send + Sync {
    /// Of its file.
    fn entry(&self, key: &str) -> Option<String>;
    /// `zero`, `one`, `two`, `few`, `many` or `other`.
    fn plural_form(&self, count: u64) -> String;
    fn number(&self, number: u64) -> String;
    fn date(&self, date: Date, part: DatePart) -> String;
    /// Such as `a or b`.
    fn any_of(&self, items: &[String]) -> String;
    fn capital(&self, letter: char) -> String;
}

/// A file, with English ways. It serves where there is no browser to ask, as in the library's errors.
pub struct Plain(HashMap<String, String>);

impl Plain {
    pub fn of(json: &str) -> Self {
        Self(serde_json::from_str(json).unwrap_or_default())
    }
}

impl Locale for Plain {
    fn entry(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn plural_form(&self, count: u64) -> String {
        if count == 1 { "one" } else { "other" }.into()
    }

    fn number(&self, number: u64) -> String {
        number.to_string()
    }

    fn date(&self, date: Date, _: DatePart) -> String {
        date.to_string()
    }

    fn any_of(&self, items: &[String]) -> String {
        items.join(" or ")
    }

    fn capital(&self, letter: char) -> String {
        letter.to_uppercase().collect()
    }
}
