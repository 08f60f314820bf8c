//! Undoes what mail, chat and web pages do to an address.

use crate::engine::pairs;
use crate::text::{decoded, plain};

/// An address copied from a page's source has `&` as that page wrote it, and a tracker may add a
/// second `?`.
pub fn with_plain_separators(address: &str) -> String {
    let spellings = ["&amp;amp;", "&amp;", "&AMP;", "&amp%3B", "&#38;", "&#038;", "&#x26;", "?"];
    spellings.into_iter().fold(address.to_owned(), |address, amp| address.replace(amp, "&"))
}

/// Mail breaks a long line anywhere, even inside an escape, and quotes the next with `>`.
pub fn without_line_breaks(address: &str) -> String {
    let unquoted = |mut line: &str| {
        while let Some(rest) = [">", " ", "%3E", "%20"].iter().find_map(|it| line.strip_prefix(it))
        {
            line = rest;
        }
        line.to_owned()
    };
    address.replace("%0D", "\n").replace("%0A", "\n").lines().map(unquoted).collect()
}

/// A best guess at a query that does not read as it stands.
pub fn mended(query: &str) -> String {
    let unwrapped: String =
        decoded(query).lines().map(|line| line.trim_start_matches(['>', ' '])).collect();
    // Mail writes `=` as `=3D`.
    let query = with_plain_separators(&plain(&unwrapped)).replace("=3d", "=");
    let mend = |(name, value): (String, String)| match value.as_str() {
        "" => format!("{}&", without_what_follows(&name)),
        value => format!("{name}={}&", without_what_follows(value)),
    };
    pairs(&query).map(mend).collect()
}

/// Drops the punctuation or the words after a value, unless they could be a part of it.
pub fn without_what_follows(text: &str) -> &str {
    let is_in_value = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '×');
    let (value, rest) = text.split_at(text.find(|c| !is_in_value(c)).unwrap_or(text.len()));
    let next_word = rest.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
    let goes_on = |word: &str| word.trim_start_matches('x').chars().all(|c| c.is_ascii_digit());
    if next_word.is_some_and(goes_on) { text } else { value }
}
