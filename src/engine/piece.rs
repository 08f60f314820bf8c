//! What twists put on the board.

use super::Cell;

/// Declared by the twist that uses it.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct PieceKind {
    /// Its class in the style sheet.
    pub name: &'static str,
    /// Its character in a board drawn as text.
    pub mark: char,
    pub role: Role,
}

/// All that the autopilot and the page need to know of a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// A fixture that is built on solid terrain.
    Solid,
    /// Worth going out of the way for.
    Prize,
    Neutral,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub kind: &'static PieceKind,
    pub cell: Cell,
    /// For a piece that does not last.
    pub countdown: Option<Countdown>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    pub left: u16,
    pub total: u16,
}

impl PieceKind {
    pub const fn at(&'static self, cell: Cell) -> Piece {
        Piece { kind: self, cell, countdown: None }
    }
}

impl Countdown {
    pub const fn new(total: u16) -> Self {
        Self { left: total, total }
    }

    /// One less, or `None` once it has run out.
    pub fn next(self) -> Option<Self> {
        (self.left > 1).then(|| Self { left: self.left - 1, ..self })
    }

    pub fn percent_left(self) -> u32 {
        100 * u32::from(self.left) / u32::from(self.total)
    }
}
