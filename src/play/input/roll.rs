//! A finger that came down on an arrow. It may roll on to others, or turn out to be a swipe.

use crate::engine::Direction;
use crate::play::control::Command::{self, Correct, Steer};

/// CSS px of travel straight against the arrow that make it a swipe.
const AGAINST: i32 = 24;

#[derive(Clone, Copy, Debug)]
pub struct Roll {
    seat: usize,
    /// The arrow that it came down on, and where, until it has rolled to another.
    landing: Option<(Direction, (i32, i32))>,
    /// The arrow that it is on now.
    held: Option<Direction>,
    has_swiped: bool,
}

impl Roll {
    pub const fn begin(seat: usize, arrow: Direction, at: (i32, i32)) -> Self {
        Self { seat, landing: Some((arrow, at)), held: Some(arrow), has_swiped: false }
    }

    pub fn key(self) -> Option<Command> {
        self.held.map(|arrow| Steer(self.seat, arrow))
    }

    pub fn follow(&mut self, to: (i32, i32), over: Option<Direction>) -> Vec<Command> {
        let entered = over.filter(|_| over != self.held);
        self.held = over;
        let correction = self.correction(to, entered);
        self.landing = self.landing.filter(|_| entered.is_none());
        correction.into_iter().chain(entered.map(|arrow| Steer(self.seat, arrow))).collect()
    }

    /// What looked like a swipe may turn out to be the way over the middle to another arrow.
    fn correction(&mut self, to: (i32, i32), entered: Option<Direction>) -> Option<Command> {
        let (pressed, from) = self.landing?;
        let against = pressed.opposite();
        let is_swipe = match entered {
            Some(arrow) => arrow == against,
            None => self.has_swiped || goes_straight(from, to, against),
        };
        let wrong = if is_swipe { pressed } else { against };
        (std::mem::replace(&mut self.has_swiped, is_swipe) != is_swipe)
            .then_some(Correct(self.seat, wrong))
    }
}

fn goes_straight(from: (i32, i32), to: (i32, i32), way: Direction) -> bool {
    let ((dx, dy), (right, down)) = ((to.0 - from.0, to.1 - from.1), way.offset());
    let along = dx * i32::from(right) + dy * i32::from(down);
    let across = dx * i32::from(down) + dy * i32::from(right);
    along >= AGAINST.max(2 * across.abs())
}
