//! The one-way streets of one board, as a graph in flat arrays.

use super::streets;
use crate::engine::{Board, Cell, Direction, Size, Snake};

/// A cell's place in reading order, except that the spare cell shares the last cell's.
pub type Spot = u16;

#[derive(Clone, Debug)]
pub struct Roads {
    size: Size,
    /// The way round the spot's own block, then the way across its junction. Without a junction
    /// they are the same.
    exits: Vec<[Spot; 2]>,
    /// The four neighbours, with the spot itself in place of the board's edge.
    sides: Vec<[Spot; 4]>,
    spare: Option<Cell>,
}

impl Roads {
    /// The streets as they would be with nothing built on the board.
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let spare = streets::spare_cell(size);
        let mut roads = Self { size, exits: Vec::new(), sides: Vec::new(), spare };
        for index in 0..size.area() {
            let cell = size.cell(index);
            let towards = |way: Option<Direction>| Some(roads.spot(board.beside(cell, way?)?));
            let lane = towards(streets::lane(size, cell)).unwrap_or(index);
            let crossing = towards(streets::crossing(size, cell)).unwrap_or(lane);
            let sides = Direction::ALL.map(|way| towards(Some(way)).unwrap_or(index));
            roads.exits.push([lane, crossing]);
            roads.sides.push(sides);
        }
        roads
    }

    /// The length of an array with an entry for every spot.
    pub fn area(&self) -> usize {
        self.exits.len()
    }

    pub fn spot_count(&self) -> usize {
        self.area() - usize::from(self.spare.is_some())
    }

    #[inline(always)]
    pub fn exits(&self, spot: Spot) -> [Spot; 2] {
        self.exits[spot as usize]
    }

    #[inline(always)]
    pub fn sides(&self, spot: Spot) -> [Spot; 4] {
        self.sides[spot as usize]
    }

    pub fn other_exit(&self, spot: Spot, exit: Spot) -> Spot {
        let [lane, crossing] = self.exits(spot);
        if exit == lane { crossing } else { lane }
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        if Some(cell) == self.spare { self.size.area() - 1 } else { self.size.index(cell) as Spot }
    }

    /// The spare cell, if it shares this spot.
    pub fn spare_on(&self, spot: Spot) -> Option<Cell> {
        self.spare.filter(|&spare| self.spot(spare) == spot)
    }

    pub fn lead(&self, from: Cell, to: Cell) -> bool {
        let ([lane, crossing], to) = (self.exits(self.spot(from)), self.spot(to));
        to == lane || to == crossing
    }

    /// The invariant: the whole snake lies along the streets, and on no spot twice.
    pub fn carry(&self, snake: &Snake) -> bool {
        let (head, tail) = (snake.head().cell, snake.tail().cell);
        // Two cells that share a spot share their neighbours too, so only the ends can be on both.
        (head == tail || self.spot(head) != self.spot(tail))
            && snake.cells().skip(1).zip(snake.cells()).all(|(from, to)| self.lead(from, to))
    }
}
