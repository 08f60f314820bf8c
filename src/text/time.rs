//! Times and dates.

use time::Date;

use super::{Language, Text};

impl Language {
    /// Such as `10 Mar 2027`.
    pub fn day(self, date: Date) -> String {
        self.fill(Text::DayOf, &[&date.day(), &self.month(date)])
    }

    pub fn steps(self, count: u64) -> String {
        self.fill(if count == 1 { Text::OneStep } else { Text::StepCount }, &[&count])
    }

    pub fn month(self, date: Date) -> String {
        let name = self.say(Text::Months).split(' ').nth(date.month() as usize - 1);
        self.fill(Text::MonthOf, &[&name.unwrap_or_default(), &date.year()])
    }
}

/// Such as `1:05.3`.
pub fn clock(ms: u64) -> String {
    format!("{}:{:02}.{}", ms / 60_000, ms / 1000 % 60, ms / 100 % 10)
}

/// The size of a gap, such as `2.4`. Rounded up, so that no gap reads as none.
pub fn seconds(ms: i64) -> String {
    let tenths = ms.unsigned_abs().div_ceil(100);
    format!("{}.{}", tenths / 10, tenths % 10)
}
