//! The cells that hold a board together.

use super::{Board, Cell, Direction};

/// Marks the cells whose loss would split the open ones, in one depth-first walk (Hopcroft and
/// Tarjan's articulation points). The root is always marked, so pass one that cannot take a rock.
pub fn cut_cells(board: &Board, root: Cell) -> Vec<bool> {
    struct Visit {
        cell: Cell,
        sides_tried: usize,
        /// The earliest visit that this cell or anything found from it touches.
        earliest: u16,
    }

    let size = board.size();
    let mut cuts = vec![false; size.area().into()];
    let mut visited_at = vec![0; cuts.len()];
    let mut visits = 1;
    visited_at[size.index(root)] = visits;
    let mut path = vec![Visit { cell: root, sides_tried: 0, earliest: visits }];
    while let Some(visit) = path.last_mut() {
        let Some(&side) = Direction::ALL.get(visit.sides_tried) else {
            let earliest = visit.earliest;
            path.pop();
            if let Some(parent) = path.last_mut() {
                cuts[size.index(parent.cell)] |= earliest >= visited_at[size.index(parent.cell)];
                parent.earliest = parent.earliest.min(earliest);
            }
            continue;
        };
        visit.sides_tried += 1;
        let Some(cell) = board.beside(visit.cell, side).filter(|&cell| board.is_open(cell)) else {
            continue;
        };
        match visited_at[size.index(cell)] {
            0 => {
                visits += 1;
                visited_at[size.index(cell)] = visits;
                path.push(Visit { cell, sides_tried: 0, earliest: visits });
            }
            earlier => visit.earliest = visit.earliest.min(earlier),
        }
    }
    cuts
}
