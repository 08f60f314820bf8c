//! Calendar days, as links and clocks give them.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

/// Reads exactly `YYYY-MM-DD`, so that one day has one name.
pub fn parse_date(text: &str) -> Option<Date> {
    text.parse().ok().filter(|date: &Date| date.year() > 0 && date.to_string() == text)
}

/// The day in UTC. A clock beyond the year 9999 stays there.
pub fn date_at(unix_ms: u64) -> Date {
    let time = i64::try_from(unix_ms).ok().and_then(|ms| Timestamp::from_millisecond(ms).ok());
    Offset::UTC.to_datetime(time.unwrap_or(Timestamp::MAX)).date()
}
