//! What a session needs from the world.

use time::Date;

use crate::engine::Size;
use crate::link::date_at;

pub trait Host {
    /// A steady clock, in ms from any origin.
    fn now(&self) -> f64;
    fn unix_ms(&self) -> u64;
    fn fresh_seed(&self) -> u64;
    /// The board that `size=fit` means at this moment.
    fn screen_holds(&self) -> Size;

    fn today(&self) -> Date {
        date_at(self.unix_ms())
    }
}
