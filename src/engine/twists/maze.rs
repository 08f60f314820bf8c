//! Mazes, each a rule that says which cells of any board are walls.

use strum::FromRepr;

use super::{Family, Misfit, Mode, Rules, SHORT_START, Twist, Values};
use crate::engine::{Board, Cell, Demo, Obstacle, PieceKind, Role, Size, Terrain};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "maze",
    id: 8,
    label: Text::Maze,
    line: None,
    family: Family::Ground,
    values: Values::OneOf(&OPTIONS),
    pieces: &[&WALL],
    modes: MODES,
    rules: |number| Box::new(Maze::from_repr(number).unwrap_or(Maze::Pillars)),
};

pub const WALL: PieceKind =
    PieceKind { name: "wall", label: Text::WallPiece, mark: '#', role: Role::Solid };

const OPTIONS: [(&str, Text); 8] = [
    ("none", Text::NoMaze),
    ("pillars", Text::Pillars),
    ("corners", Text::Corners),
    ("windmill", Text::Windmill),
    ("lanes", Text::Lanes),
    ("rooms", Text::Rooms),
    ("combs", Text::Combs),
    ("rings", Text::Rings),
];

const MODES: &[Mode] = &[
    Mode {
        id: "pillars",
        name: Text::Pillars,
        line: Text::PillarsLine,
        query: "size=15&speed=gentle&maze=pillars",
        picture: Demo { query: "size=12&maze=pillars&length=7", seed: 32, moves: "uurrr" },
    },
    Mode {
        id: "corners",
        name: Text::Corners,
        line: Text::CornersLine,
        query: "size=15&speed=gentle&maze=corners",
        picture: Demo { query: "size=12&maze=corners&length=7", seed: 32, moves: "uurrr" },
    },
    Mode {
        id: "windmill",
        name: Text::Windmill,
        line: Text::WindmillLine,
        query: "size=15&speed=gentle&maze=windmill",
        picture: Demo { query: "size=12&maze=windmill&length=7", seed: 8, moves: "uurrr" },
    },
    Mode {
        id: "lanes",
        name: Text::Lanes,
        line: Text::LanesLine,
        query: "size=15&speed=gentle&maze=lanes",
        picture: Demo { query: "size=12&maze=lanes&length=7", seed: 8, moves: "uurrr" },
    },
    Mode {
        id: "rooms",
        name: Text::Rooms,
        line: Text::RoomsLine,
        query: "size=15&speed=gentle&maze=rooms",
        picture: Demo { query: "size=12&maze=rooms&length=7", seed: 8, moves: "uuuur" },
    },
    Mode {
        id: "combs",
        name: Text::Combs,
        line: Text::CombsLine,
        query: "size=15&speed=gentle&maze=combs",
        picture: Demo { query: "size=12&maze=combs&length=7", seed: 8, moves: "uurrr" },
    },
    Mode {
        id: "rings",
        name: Text::Rings,
        line: Text::RingsLine,
        query: "size=15&speed=gentle&maze=rings",
        picture: Demo { query: "size=15&maze=rings&length=7", seed: 20, moves: "rrrrr" },
    },
];

/// From easy to hard, each numbered by its place among the options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[repr(u8)]
pub enum Maze {
    Pillars = 1,
    Corners = 2,
    Windmill = 3,
    Lanes = 4,
    Rooms = 5,
    Combs = 6,
    Rings = 7,
}

impl Maze {
    pub const fn name(self) -> &'static str {
        OPTIONS[self as usize].0
    }

    pub const fn min_side(self) -> u8 {
        match self {
            Self::Pillars | Self::Corners | Self::Lanes => 10,
            Self::Windmill | Self::Rooms | Self::Combs => 12,
            Self::Rings => 14,
        }
    }

    fn has_wall(self, size: Size, cell: Cell) -> bool {
        let (x, y) = (Axis::new(cell.x, size.cols), Axis::new(cell.y, size.rows));
        match self {
            Self::Pillars => {
                let on = |axis: Axis| axis.is_within(axis.span / 5, (axis.span / 8).max(2));
                on(x) && on(y)
            }
            Self::Corners => {
                let arm = |along: Axis, across: Axis| {
                    across.edge == across.span / 5
                        && along.is_within(along.span / 5, along.span / 5)
                };
                arm(x, y) || arm(y, x)
            }
            Self::Windmill => {
                let sail = |along: Axis, across: Axis| {
                    across.edge == across.span / 4 && along.edge < along.span * 2 / 5
                };
                if x.is_first_half == y.is_first_half { sail(x, y) } else { sail(y, x) }
            }
            Self::Lanes => y.centre % 4 == 2 && y.edge >= 2 && x.edge >= 2,
            Self::Rooms => {
                let wall = |along: Axis, across: Axis| {
                    let is_door = along.centre == 0 || along.is_within(along.span / 6 - 1, 2);
                    across.edge == across.span / 3 && !is_door
                };
                wall(x, y) || wall(y, x)
            }
            Self::Combs => {
                // An odd width has a middle column, and a tooth there fills a small board better.
                let first_tooth = if x.span % 2 == 1 { 0 } else { 2 };
                x.centre % 4 == first_tooth && x.edge >= 2 && y.centre >= 2
            }
            Self::Rings => {
                let depth = x.edge.min(y.edge);
                let innermost = size.cols.min(size.rows) / 2 - 3;
                depth % 4 == 3 && depth <= innermost && y.centre > 0
            }
        }
    }
}

/// A coordinate measured so that a maze comes out symmetrical.
#[derive(Clone, Copy)]
struct Axis {
    span: u8,
    /// Cells from the nearer edge.
    edge: u8,
    /// Cells from the middle one or two.
    centre: u8,
    is_first_half: bool,
}

impl Axis {
    fn new(position: u8, span: u8) -> Self {
        let edge = position.min(span - 1 - position);
        Self { span, edge, centre: (span - 1) / 2 - edge, is_first_half: position == edge }
    }

    fn is_within(self, inset: u8, width: u8) -> bool {
        (inset..inset + width).contains(&self.edge)
    }
}

impl Rules for Maze {
    fn leaves_moves_alone(&self) -> bool {
        true
    }

    fn longest_start(&self) -> u16 {
        SHORT_START
    }

    fn obstructs(&self) -> bool {
        true
    }

    fn lay_out(&self, board: &mut Board, _length: u16) -> Result<(), Misfit> {
        let (size, side) = (board.size(), self.min_side());
        if size.cols.min(size.rows) < side {
            return Err(Misfit::BoardTooSmall { option: self.name(), side });
        }
        for cell in size.cells().filter(|&cell| self.has_wall(size, cell)) {
            board.build(WALL.at(cell), Terrain::Solid(Obstacle::Wall));
        }
        Ok(())
    }
}
