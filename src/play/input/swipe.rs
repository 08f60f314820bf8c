//! Turns one finger's movement into directions, as it moves.

use crate::engine::Direction;

/// CSS px of travel that make a swipe.
const THRESHOLD: i32 = 18;

#[derive(Clone, Copy, Debug)]
pub struct Swipe {
    anchor: (i32, i32),
    last: Option<Direction>,
}

impl Swipe {
    pub const fn begin(at: (i32, i32)) -> Self {
        Self { anchor: at, last: None }
    }

    /// A direction each time the finger takes a new one.
    pub fn follow(&mut self, to: (i32, i32)) -> Option<Direction> {
        let (dx, dy) = (to.0 - self.anchor.0, to.1 - self.anchor.1);
        let (long, short) = (dx.abs().max(dy.abs()), dx.abs().min(dy.abs()));
        if long < THRESHOLD {
            return None;
        }
        self.anchor = to;
        // A slanting stroke would flicker between its two directions, so a change must be clear.
        if self.last.is_some() && 2 * long < 3 * short {
            return None;
        }
        let direction = match (dx.abs() == long, dx > 0, dy > 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        (self.last.replace(direction) != Some(direction)).then_some(direction)
    }
}
