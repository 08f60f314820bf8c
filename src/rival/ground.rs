//! The board as it stands, in the form that a search reads fastest.

use crate::engine::{Board, Cell, CellSet, Direction, Size, Terrain};

#[derive(Clone, Debug)]
pub struct Ground {
    pub size: Size,
    pub open: CellSet,
    /// Where each direction leads from each cell.
    exits: Vec<[Option<Cell>; 4]>,
    /// The moves, from one cell to another, that cross an edge or go through a portal.
    leaps: Vec<(Cell, Cell)>,
}

impl Ground {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let exits_of = |cell| Direction::ALL.map(|way| board.destination(cell, way).ok());
        // Armoured food counts, and `exits` knows from which sides.
        let is_open = |cell| {
            matches!(board.terrain(cell), Terrain::Open | Terrain::Barred(_))
                && !board.is_shut(cell)
        };
        let open = || size.cells().filter(|&cell| is_open(cell));
        let exits: Vec<_> =
            size.cells().map(|it| if is_open(it) { exits_of(it) } else { [None; 4] }).collect();
        let moves = size
            .cells()
            .zip(&exits)
            .flat_map(|(from, to)| to.iter().flatten().map(move |&to| (from, to)));
        let leaps = moves.filter(|&(from, to)| from.distance(to) > 1).collect();
        Self { size, open: open().collect(), exits, leaps }
    }

    pub fn exit(&self, from: Cell, way: Direction) -> Option<Cell> {
        self.exits[self.size.index(from)][way as usize]
    }

    /// Sets `next` to the cells that are one move from `cells`, whatever is on them.
    pub fn spread(&self, cells: &CellSet, next: &mut CellSet) {
        let rows = &cells.0[..self.size.rows.into()];
        let mut above = 0;
        for (y, (&row, next)) in rows.iter().zip(&mut next.0).enumerate() {
            *next = above | row << 1 | row >> 1 | rows.get(y + 1).unwrap_or(&0);
            above = row;
        }
        for &(from, to) in &self.leaps {
            if cells.has(from) {
                next.add(to);
            }
        }
    }

    /// The work of one `spread`.
    pub fn cost(&self) -> u32 {
        u32::from(self.size.rows) + self.leaps.len() as u32 / 4
    }
}
