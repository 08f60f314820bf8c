//! Calendar days in UTC. A date library would cost more bytes than the whole daily challenge.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

const DAY_MS: u64 = 86_400_000;
const LAST_YEAR: u16 = 9999;

impl Date {
    pub const EPOCH: Self = Self { year: 1970, month: 1, day: 1 };

    pub fn from_unix_ms(time: u64) -> Self {
        let mut days = time / DAY_MS;
        let mut date = Self::EPOCH;
        while days >= date.month_length().into() && date.year < LAST_YEAR {
            days -= u64::from(date.month_length());
            date.year += u16::from(date.month / 12);
            date.month = date.month % 12 + 1;
        }
        Self { day: days.min(30) as u8 + 1, ..date }
    }

    /// Reads exactly `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-');
        let (year, month, day) = (parts.next()?, parts.next()?, parts.next()?);
        let date =
            Self { year: year.parse().ok()?, month: month.parse().ok()?, day: day.parse().ok()? };
        let exists = (1..=LAST_YEAR).contains(&date.year)
            && (1..=12).contains(&date.month)
            && (1..=date.month_length()).contains(&date.day);
        (exists && date.to_string() == text).then_some(date)
    }

    pub const fn previous(self) -> Self {
        let month = match (self.month, self.day) {
            (1, 1) => Self { year: self.year.saturating_sub(1), month: 12, ..self },
            (_, 1) => Self { month: self.month - 1, ..self },
            _ => return Self { day: self.day - 1, ..self },
        };
        Self { day: month.month_length(), ..month }
    }

    /// The digits as one number, such as 20270131.
    pub const fn number(self) -> u32 {
        self.year as u32 * 10_000 + self.month as u32 * 100 + self.day as u32
    }

    const fn month_length(self) -> u8 {
        let year = self.year;
        let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
        match self.month {
            2 => 28 + is_leap as u8,
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
