//! The one timeout that drives the game.

use gloo_timers::callback::Timeout;

use super::now;

/// Setting it cancels what was set before, so there can never be two.
#[derive(Default)]
pub struct Timer(Option<(f64, Timeout)>);

impl Timer {
    /// Rings at `due`, or never. A deadline already set is left alone, so that presses cannot
    /// put a step off.
    pub fn schedule(&mut self, due: Option<f64>, ring: impl FnOnce() + 'static) {
        if self.0.as_ref().map(|&(set, _)| set) != due {
            self.0 = due.map(|due| (due, Timeout::new((due - now()).ceil() as u32, ring)));
        }
    }

    /// Call when it has rung.
    pub fn clear(&mut self) {
        self.0 = None;
    }
}
