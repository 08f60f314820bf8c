//! How each part of a snake lies, worked out from its numbered segments.

use std::ops::Range;

use crate::engine::{Cell, Direction, Segment, Snake};

/// A cell that the body passes through, from one side to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pipe {
    pub segment: Segment,
    pub leaves: Direction,
    pub is_gap: bool,
}

impl Pipe {
    /// `None` for the head, which leads nowhere yet.
    pub fn of(snake: &Snake, number: u32) -> Option<Self> {
        let (segment, leaves) = (snake.numbered(number)?, snake.numbered(number + 1)?.entered);
        Some(Self { segment, leaves, is_gap: snake.is_gap(number) })
    }

    /// The numbers of those between the tail and the head.
    pub fn numbers_of(snake: &Snake) -> Range<u32> {
        snake.tail_number() + Tail::LENGTH..snake.head_number()
    }

    pub const fn gap_class(self) -> &'static str {
        if self.is_gap { " gap" } else { "" }
    }

    /// The two sides of its cell that it joins, such as `up-left`.
    pub fn sides(self) -> String {
        let mut sides = [self.segment.entered.opposite(), self.leaves];
        if sides[0] as u8 > sides[1] as u8 {
            sides.reverse();
        }
        format!("{}-{}", sides[0].name(), sides[1].name())
    }

    /// Where it leads, had it come in heading right.
    pub const fn turn(self) -> Direction {
        unturned(self.leaves, self.segment.entered)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Head {
    pub segment: Segment,
    pub number: u32,
    /// It differs from the way in only for a head that turned into what killed it.
    pub faces: Direction,
    /// Without one, it jumps.
    pub glide: Option<Glide>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glide {
    pub from: Segment,
    pub duration_ms: u32,
}

impl Head {
    pub const fn of(snake: &Snake) -> Self {
        Self {
            segment: snake.head(),
            number: snake.head_number(),
            faces: snake.heading,
            glide: None,
        }
    }

    /// This head in place of the one on show. It glides if it is just one segment on.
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

    /// At an edge or a portal, a double glides out while the head itself glides in on the other side.
    pub fn double(self) -> Option<Self> {
        let (Cell { x, y }, (dx, dy)) = (self.glide?.from.cell, self.segment.entered.offset());
        let cell = Cell { x: x.wrapping_add_signed(dx), y: y.wrapping_add_signed(dy) };
        let segment = Segment { cell, ..self.segment };
        (segment != self.segment).then_some(Self { segment, ..self })
    }
}

/// The cells over which the body tapers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tail {
    pub number: u32,
    /// While it glides, the cell that it is leaving.
    pub left: Option<Pipe>,
    pub tip: Option<Pipe>,
    pub base: Option<Pipe>,
    pub glide_ms: Option<u32>,
}

impl Tail {
    pub const LENGTH: u32 = 2;

    pub fn of(snake: &Snake) -> Self {
        let number = snake.tail_number();
        let (tip, base) = (Pipe::of(snake, number), Pipe::of(snake, number + 1));
        Self { number, tip, base, ..Self::default() }
    }

    /// This tail in place of the one on show. It glides if it is just one segment on.
    pub fn after(self, shown: Self, glide_ms: Option<u32>) -> Self {
        if (shown.number, shown.tip, shown.base) == (self.number, self.tip, self.base) {
            shown
        } else if glide_ms.is_some() && shown.tip.is_some() && shown.number + 1 == self.number {
            Self { left: shown.tip, glide_ms, ..self }
        } else {
            self
        }
    }
}

/// The head and the tail are drawn heading right and then turned. This is a direction before that.
pub const fn unturned(direction: Direction, heading: Direction) -> Direction {
    direction.turned(4 - quarter_turns(heading))
}

/// Clockwise, from heading right.
pub const fn quarter_turns(heading: Direction) -> usize {
    (heading as usize + 3) % 4
}

/// Puts such a part in its place, with no layout. A double beyond the top or left edge is at -1.
pub fn transform(Segment { cell, entered }: Segment) -> String {
    let (x, y) = (cell.x.cast_signed(), cell.y.cast_signed());
    format!("translate({x}00%, {y}00%) rotate({}deg)", 90 * quarter_turns(entered))
}
