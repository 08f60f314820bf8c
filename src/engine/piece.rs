//! What twists put on the board.

use super::{Cell, Direction};
use crate::text::Text;

/// Declared by the twist that uses it.
#[derive(Debug, PartialEq, Eq)]
pub struct PieceKind {
    /// Its `data-kind` and its class. Its drawing is `#piece-NAME`.
    pub name: &'static str,
    pub label: Text,
    /// Its character in a board drawn as text. The autopilot tells positions apart by it too.
    pub mark: char,
    pub role: Role,
}

/// All that other twists, the autopilot and the page need to know of a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A head that enters by one of its sides crashes.
    Solid,
    /// It stands on a side of its cell, between that and the next. A head that crosses it crashes.
    Hurdle,
    /// Worth going out of the way for. Any countdown is how much it still needs.
    Prize,
    /// A prize that gives way to food.
    Bonus,
    /// To be brought to a target.
    Cargo,
    Target,
    /// It can be entered, at a price.
    Harmful,
    Neutral,
    /// It marks something else, and a food takes it along. From here on, they take no room.
    Badge,
    /// It marks the ground, and matters to a head that comes over it.
    Sign,
    /// It marks a danger, which a player must know of wherever it is.
    Alarm,
    /// It is only there to be seen.
    Trace,
    /// While there is one, whatever is far from all of them is dark.
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub kind: &'static PieceKind,
    pub cell: Cell,
    /// The sides that it guards, or the way that it points.
    pub sides: Sides,
    /// For a piece that runs out.
    pub countdown: Option<Countdown>,
    /// The number that it shares with those that it belongs with, such as a portal's other end, or 0.
    pub pair: u8,
}

/// Some of a cell's four sides, each named by the way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    pub left: u16,
    pub total: u16,
}

impl Role {
    pub const fn takes_room(self) -> bool {
        use Role::{Alarm, Badge, Hurdle, Light, Sign, Trace};
        !matches!(self, Hurdle | Badge | Sign | Alarm | Trace | Light)
    }
}

impl PieceKind {
    pub const fn at(&'static self, cell: Cell) -> Piece {
        Piece { kind: self, cell, sides: Sides::ALL, countdown: None, pair: 0 }
    }
}

impl Piece {
    pub const fn with_countdown(self, left: u16, total: u16) -> Self {
        Self { countdown: Some(Countdown { left, total }), ..self }
    }

    pub const fn facing(self, side: Direction) -> Self {
        Self { sides: Sides(1 << side as u8), ..self }
    }

    /// With one less left, or `None` once it has run out.
    pub fn aged(self) -> Option<Self> {
        let Countdown { left, total } = self.countdown?;
        (left > 1).then(|| self.with_countdown(left - 1, total))
    }
}

impl Sides {
    pub const ALL: Self = Self(0b1111);
    pub const NONE: Self = Self(0);

    pub const fn has(self, side: Direction) -> bool {
        self.0 & 1 << side as u8 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&side| self.has(side))
    }
}

impl FromIterator<Direction> for Sides {
    fn from_iter<I: IntoIterator<Item = Direction>>(sides: I) -> Self {
        Self(sides.into_iter().fold(0, |bits, side| bits | 1 << side as u8))
    }
}

impl Countdown {
    pub fn percent_left(self) -> u32 {
        100 * u32::from(self.left) / u32::from(self.total)
    }
}
