//! The tools, and what each does to a cell.

use crate::engine::{Cell, Map, Mark, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Wall,
    Eraser,
    Food,
    Start,
    Portal,
    /// It draws nothing, so that a finger can move a map that is zoomed in.
    Hand,
}

/// Where walls, food and the eraser are repeated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    #[default]
    Off,
    LeftAndRight,
    TopAndBottom,
    FourWays,
    HalfTurn,
}

impl Symmetry {
    /// And from the last back to the first.
    pub const fn next(self) -> Self {
        match self {
            Self::Off => Self::LeftAndRight,
            Self::LeftAndRight => Self::TopAndBottom,
            Self::TopAndBottom => Self::FourWays,
            Self::FourWays => Self::HalfTurn,
            Self::HalfTurn => Self::Off,
        }
    }

    fn images(self, cell: Cell, size: Size) -> Vec<Cell> {
        let opposite = size.opposite(cell);
        let (across, down) = (Cell { y: cell.y, ..opposite }, Cell { x: cell.x, ..opposite });
        match self {
            Self::Off => vec![cell],
            Self::LeftAndRight => vec![cell, across],
            Self::TopAndBottom => vec![cell, down],
            Self::FourWays => vec![cell, across, down, opposite],
            Self::HalfTurn => vec![cell, opposite],
        }
    }
}

impl Tool {
    /// The map after a stroke along these cells.
    pub fn drawn(self, before: &Map, cells: &[Cell], symmetry: Symmetry) -> Map {
        let mut map = *before;
        let Some(&last) = cells.last() else { return map };
        let mut paint = |mark| {
            let images = cells.iter().flat_map(|&cell| symmetry.images(cell, before.size()));
            images.for_each(|cell| map.draw(cell, mark));
        };
        match (self, before.mark(last)) {
            (Self::Wall, _) => paint(Mark::Wall),
            (Self::Food, _) => paint(Mark::Food),
            (Self::Eraser, _) => paint(Mark::Open),
            (Self::Start, _) => map.draw(last, Mark::Head(before.heading())),
            (Self::Hand, _) | (Self::Portal, Mark::Portal(_)) => {}
            (Self::Portal, _) => {
                before
                    .next_portal()
                    .into_iter()
                    .for_each(|pair| map.draw(last, Mark::Portal(pair)));
            }
        }
        map
    }

    /// What a stroke does that only went over the tool's own work: it turns the head, or rubs out.
    pub fn redrawn(self, before: &Map, cells: &[Cell], symmetry: Symmetry) -> Map {
        let mut map = *before;
        match (self, cells) {
            (Self::Wall | Self::Food, _) => map = Self::Eraser.drawn(before, cells, symmetry),
            (Self::Start, &[cell]) => map.draw(cell, Mark::Head(before.heading().turned(1))),
            (Self::Portal, &[cell]) if matches!(before.mark(cell), Mark::Portal(_)) => {
                map.draw(cell, Mark::Open);
            }
            _ => {}
        }
        map
    }
}
