//! A run as a link hands it over, with the name of whoever sent it.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use time::Date;

use super::{Name, mend};
use crate::replay::Recording;
use crate::text::{decoded, unescaped};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedRun {
    pub recording: Recording,
    /// Only if it came as a challenge.
    pub sender: Option<Name>,
    /// The daily that it may be of.
    pub daily: Option<Date>,
}

impl From<Recording> for SharedRun {
    fn from(recording: Recording) -> Self {
        Self { recording, sender: None, daily: None }
    }
}

/// Such as `#by=Ana&replay=CODE`. Chat would end a link at most punctuation, so none is left bare.
pub fn fragment_of(sender: Option<Name>, marker: &str, code: &str) -> String {
    let by = |name: Name| format!("by={}&", utf8_percent_encode(name.as_str(), NON_ALPHANUMERIC));
    format!("#{}{marker}={code}", sender.map(by).unwrap_or_default())
}

/// The name in a link, whatever chat and mail have done to it.
pub fn sender_in(link: &str) -> Option<Name> {
    let link = mend::with_plain_separators(&mend::without_line_breaks(link));
    // Decoding all of it comes second, since that would take a name's `&` for a separator.
    let intact = name_in(&link).map(|name| Name::new(&unescaped(&name.replace('+', " "))));
    intact.or_else(|| name_in(&mend::with_plain_separators(&decoded(&link))).map(Name::new))
}

fn name_in(link: &str) -> Option<&str> {
    let lower = link.to_ascii_lowercase();
    let start = lower.find("#by=").or_else(|| {
        // Some services turn the `#` into a `?`. Before a `#`, it is somebody else's parameter.
        lower.find("&by=").filter(|&at| !lower[at..].contains("#r"))
    })? + "#by=".len();
    let ends = ["&replay=", "&race="].into_iter().filter_map(|end| lower[start..].find(end));
    // Markdown puts a backslash before the `&`.
    Some(link[start..start + ends.min()?].trim_end_matches('\\'))
}
