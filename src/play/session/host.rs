//! What a session needs from the world.

use time::Date;

use crate::engine::Size;
use crate::link::date_at;
use crate::replay::Stopwatch;

pub trait Host {
    /// A steady clock, in ms from any origin.
    fn now(&self) -> f64;
    /// What slices of work are timed by.
    fn stopwatch(&self) -> Stopwatch;
    fn unix_ms(&self) -> u64;
    /// How far the player's clock is ahead of UTC at this moment.
    fn utc_offset_minutes(&self) -> i32;
    fn fresh_seed(&self) -> u64;
    /// A number that no other tab or device draws.
    fn fresh_salt(&self) -> u64 {
        self.fresh_seed()
    }
    /// The board that `size=fit` means at this moment.
    fn screen_holds(&self) -> Size;

    /// The date on the player's own calendar.
    fn today(&self) -> Date {
        self.date_at(self.unix_ms())
    }

    fn minutes_to_midnight(&self) -> u32 {
        const A_DAY: i64 = 24 * 60;
        let minutes =
            (self.unix_ms() / 60_000).cast_signed() + i64::from(self.utc_offset_minutes());
        (A_DAY - minutes.rem_euclid(A_DAY)) as u32
    }

    fn date_at(&self, unix_ms: u64) -> Date {
        date_at(unix_ms.saturating_add_signed(i64::from(self.utc_offset_minutes()) * 60_000))
    }
}
