//! How each part of a snake looks, worked out from its numbered segments.

use crate::engine::{Cell, Direction, Segment, Snake};

/// A cell between the head and the tail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BodyCell {
    pub segment: Segment,
    /// The way the body goes on, if that is over an edge or into a portal.
    pub leaps: Option<Direction>,
    /// It bulges with a food that was eaten here.
    pub is_fed: bool,
}

impl BodyCell {
    pub fn of_snake(snake: &Snake, number: u32, is_fed: bool) -> Option<Self> {
        Some(Self { segment: snake.numbered(number)?, leaps: leap_from(snake, number), is_fed })
    }

    /// Each reaches towards the head, since a ghost has no tail to end on.
    pub fn of_ghost(snake: &Snake, number: u32) -> Option<Self> {
        let cell = snake.numbered(number)?.cell;
        let entered = snake.numbered(number + 1)?.entered.opposite();
        let leaps = leap_from(snake, number.saturating_sub(1)).map(Direction::opposite);
        Some(Self { segment: Segment { cell, entered }, leaps, is_fed: false })
    }
}

/// The head or the tail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    pub segment: Segment,
    pub number: u32,
    /// It differs from the way in only for a head that turned into what killed it.
    pub faces: Direction,
    pub leaps: Option<Direction>,
    /// A snake of one cell has no neck.
    pub is_alone: bool,
    /// Without one, it jumps.
    pub glide: Option<Glide>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glide {
    pub from: Segment,
    pub duration_ms: u32,
}

impl End {
    pub fn head(snake: &Snake, faces: Direction) -> Self {
        let (segment, number, is_alone) = (snake.head(), snake.head_number(), snake.length() == 1);
        Self { segment, number, faces, leaps: None, is_alone, glide: None }
    }

    pub fn tail(snake: &Snake) -> Option<Self> {
        let (segment, number) = (snake.tail(), snake.tail_number());
        let (faces, leaps) = (segment.entered, leap_from(snake, number));
        (snake.length() > 1).then_some(Self {
            segment,
            number,
            faces,
            leaps,
            is_alone: false,
            glide: None,
        })
    }

    /// This end in place of the one on show. It glides if it is just one segment on.
    pub fn after(self, shown: Option<Self>, glide_ms: Option<u32>) -> Self {
        match shown {
            Some(shown) if (shown.number, shown.faces) == (self.number, self.faces) => shown,
            Some(shown) if shown.number + 1 == self.number => {
                let glide = glide_ms.map(|duration_ms| Glide { from: shown.segment, duration_ms });
                Self { glide, ..self }
            }
            _ => self,
        }
    }

    /// At an edge or a portal, a twin glides out while the end itself glides in on the other side.
    pub fn twin(self) -> Option<Self> {
        let cell = beyond(self.glide?.from.cell, self.segment.entered);
        let segment = Segment { cell, ..self.segment };
        (segment != self.segment).then_some(Self { segment, leaps: None, ..self })
    }

    /// An end is drawn heading right and then turned. This is a direction before that turn.
    pub const fn unturned(self, direction: Direction) -> Direction {
        direction.turned(4 - self.quarter_turns())
    }

    /// Clockwise, from heading right.
    pub const fn quarter_turns(self) -> usize {
        (self.segment.entered as usize + 3) % 4
    }
}

fn leap_from(snake: &Snake, number: u32) -> Option<Direction> {
    let (here, next) = (snake.numbered(number)?, snake.numbered(number + 1)?);
    (beyond(here.cell, next.entered) != next.cell).then_some(next.entered)
}

/// One cell that way, on the board or not.
const fn beyond(Cell { x, y }: Cell, direction: Direction) -> Cell {
    let (dx, dy) = direction.offset();
    Cell { x: x.wrapping_add_signed(dx), y: y.wrapping_add_signed(dy) }
}
