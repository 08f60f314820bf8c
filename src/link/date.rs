//! Calendar days, as links and clocks give them.

use serde::{Deserialize, Serialize};
use time::format_description::well_known::Iso8601;
use time::{Date, UtcDateTime};

/// Reads exactly `YYYY-MM-DD`, so that one day has one name.
pub fn parse_date(text: &str) -> Option<Date> {
    let has_its_shape =
        matches!(text.as_bytes(), [b'0'..=b'9', _, _, _, b'-', b'0' | b'1', _, b'-', _, _]);
    Date::parse(text, &Iso8601::DATE).ok().filter(|date| has_its_shape && date.year() > 0)
}

/// The day in UTC. A clock beyond the year 9999 stays there.
pub fn date_at(unix_ms: u64) -> Date {
    let seconds = (unix_ms / 1000).cast_signed();
    UtcDateTime::from_unix_timestamp(seconds).map_or(Date::MAX, UtcDateTime::date)
}

/// A date that is stored as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Day(pub Date);

impl From<Day> for String {
    fn from(Day(date): Day) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        parse_date(&text).map(Self).ok_or("not a date")
    }
}
