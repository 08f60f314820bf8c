//! The languages, and how values get into their sentences.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::Text;

/// Each is named by its tag, as in the page's `lang` attribute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    #[strum(serialize = "en")]
    English,
    #[serde(rename = "zh-Hans")]
    #[strum(serialize = "zh-Hans")]
    Chinese,
}

impl Language {
    /// The first language we have among the browser's, which come in order of preference.
    pub fn choose(tags: &[String]) -> Self {
        let known = |tag: &String| match tag.split('-').next()? {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            _ => None,
        };
        tags.iter().find_map(known).unwrap_or_default()
    }

    pub const fn say(self, text: Text) -> &'static str {
        text.translations()[self as usize]
    }

    /// One after the other, with a full stop between them unless one ends in a mark of its own.
    pub fn sentences(self, parts: impl IntoIterator<Item = String>) -> String {
        let joined = parts.into_iter().reduce(|so_far, next| {
            let has_stop = so_far.ends_with(['.', '!', '。', '！']);
            so_far + if has_stop { " " } else { self.say(Text::FullStop) } + &next
        });
        joined.unwrap_or_default()
    }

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
}
