//! A set of cells as one word of bits for each row, so that a flood spreads a whole row at a time.

use super::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSet(pub [u64; Size::MAX_SIDE as usize]);

impl CellSet {
    pub const EMPTY: Self = Self([0; Size::MAX_SIDE as usize]);

    pub const fn has(&self, Cell { x, y }: Cell) -> bool {
        self.0[y as usize] >> x & 1 == 1
    }

    pub const fn add(&mut self, Cell { x, y }: Cell) {
        self.0[y as usize] |= 1 << x;
    }

    pub const fn remove(&mut self, Cell { x, y }: Cell) {
        self.0[y as usize] &= !(1 << x);
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.add(cell));
        set
    }
}
