//! The moves that the autopilot allows itself, as a graph.

use super::streets;
use crate::engine::{Board, Cell, Direction, Scene, Size};

/// A cell's place in reading order.
pub type Spot = u16;

#[derive(Clone, Debug)]
pub struct Roads {
    size: Size,
    exits: Vec<Vec<Spot>>,
    /// The cell that one-way streets leave out. It shares a spot with the last cell.
    spare: Option<Cell>,
}

impl Roads {
    /// The one-way streets of a board with nothing built on it.
    pub fn one_way(board: &Board) -> Self {
        let spare = streets::spare_cell(board.size());
        Self::new(board, spare, &|cell, direction| streets::allow(board.size(), cell, direction))
    }

    /// Every move that the board allows.
    pub fn two_way(board: &Board) -> Self {
        Self::new(board, None, &|cell, _| board.is_open(cell))
    }

    fn new(board: &Board, spare: Option<Cell>, allow: &dyn Fn(Cell, Direction) -> bool) -> Self {
        let mut roads = Self { size: board.size(), exits: Vec::new(), spare };
        for cell in board.size().cells() {
            let mut exits = Vec::new();
            for direction in Direction::ALL {
                if allow(cell, direction)
                    && let Ok(next) = board.destination(cell, direction)
                {
                    exits.push(roads.spot(next));
                }
            }
            roads.exits.push(exits);
        }
        roads
    }

    pub fn spot_count(&self) -> usize {
        self.exits.len()
    }

    pub fn exits(&self, spot: Spot) -> &[Spot] {
        &self.exits[usize::from(spot)]
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        if Some(cell) == self.spare { self.size.area() - 1 } else { self.size.index(cell) as Spot }
    }

    /// The cell to enter for this spot. Of two that share it, the spare one only for its food.
    pub fn cell(&self, spot: Spot, scene: &Scene) -> Cell {
        (self.spare.filter(|&spare| self.spot(spare) == spot && scene.foods.contains(&spare)))
            .unwrap_or(self.size.cell(spot))
    }

    /// Whether the whole snake lies along these roads.
    pub fn carry(&self, scene: &Scene) -> bool {
        let spots = || scene.snake.cells().map(|cell| self.spot(cell));
        spots().zip(spots().skip(1)).all(|(ahead, behind)| self.exits(behind).contains(&ahead))
    }
}
