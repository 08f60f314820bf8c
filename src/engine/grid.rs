//! Directions, cells and board sizes.

/// One of the four ways a snake can head.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// Every direction, clockwise from `Up`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// In quarter turns: straight on, right, then left. The order settles ties.
    pub(crate) const BENDS: [usize; 3] = [0, 1, 3];

    /// The direction half a turn away.
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    pub(crate) const fn turned(self, quarters_clockwise: usize) -> Self {
        Self::ALL[(self as usize + quarters_clockwise) % 4]
    }

    pub(crate) const fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        }
    }
}

/// A place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The column, from 0 at the left.
    pub x: u8,
    /// The row, from 0 at the top.
    pub y: u8,
}

impl Cell {
    /// Moves needed between two cells on an empty board with walls.
    pub(crate) const fn distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }

    /// The same along the further axis alone, so the cells within a span make a square.
    pub(crate) fn span(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The cells to the right, and down.
    pub(crate) fn offset_to(self, other: Self) -> (i16, i16) {
        (i16::from(other.x) - i16::from(self.x), i16::from(other.y) - i16::from(self.y))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub cols: u8,
    pub rows: u8,
}

impl Size {
    pub const MIN_SIDE: u8 = 4;
    pub const MAX_SIDE: u8 = 64;

    pub const fn square(side: u8) -> Self {
        Self { cols: side, rows: side }
    }

    pub const fn area(self) -> u16 {
        self.cols as u16 * self.rows as u16
    }

    pub const fn middle_row(self) -> u8 {
        self.rows / 2
    }

    /// The cell's place in reading order.
    pub const fn index(self, cell: Cell) -> usize {
        cell.y as usize * self.cols as usize + cell.x as usize
    }

    pub const fn cell(self, index: u16) -> Cell {
        let cols = self.cols as u16;
        Cell { x: (index % cols) as u8, y: (index / cols) as u8 }
    }

    /// Half a circle away, about the centre.
    pub const fn opposite(self, cell: Cell) -> Cell {
        Cell { x: self.cols - 1 - cell.x, y: self.rows - 1 - cell.y }
    }

    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// Every cell, from the nearest to this one.
    pub fn cells_from(self, centre: Cell) -> impl Iterator<Item = Cell> {
        let at_distance = move |far| self.cells().filter(move |cell| cell.distance(centre) == far);
        (0..self.cols + self.rows).flat_map(at_distance)
    }

    /// The next cell that way, or `None` past the edge.
    pub fn inside(self, from: Cell, direction: Direction) -> Option<Cell> {
        let (dx, dy) = direction.offset();
        let cell = Cell { x: from.x.wrapping_add_signed(dx), y: from.y.wrapping_add_signed(dy) };
        (cell.x < self.cols && cell.y < self.rows).then_some(cell)
    }

    /// The next cell that way, coming out on the other side past the edge.
    pub fn around(self, from: Cell, direction: Direction) -> Cell {
        self.inside(from, direction).unwrap_or(match direction {
            Direction::Up => Cell { y: self.rows - 1, ..from },
            Direction::Right => Cell { x: 0, ..from },
            Direction::Down => Cell { y: 0, ..from },
            Direction::Left => Cell { x: self.cols - 1, ..from },
        })
    }
}
