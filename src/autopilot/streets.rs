//! One-way streets on which a snake cannot be trapped.
//!
//! The board is tiled with 2×2 blocks, 3 wide or tall along an odd side's far edge. Traffic circles
//! every block the same way. Where two blocks touch, their lanes run side by side in opposite
//! directions and form a junction: two cells that lead to the same two cells.
//!
//! ```text
//!   → a ⇢ B →      a leads to A or B
//!     ↓   ↑        b leads to B or A
//!   ← A ⇠ b ←
//! ```
//!
//! Nothing else leads to `A` or `B`. With the head on `a`, the body can have come through `b` into
//! only one of them, so the other is free or holds the tail, which is leaving.

use crate::engine::{Cell, Direction, Size};

/// The way out of the cell's block, if the cell is at a junction.
pub fn crossing(size: Size, cell: Cell) -> Option<Direction> {
    let lane = lane(size, cell)?;
    // A side of three cells gets one junction, as a second would make a two-way street.
    let is_junction = match lane {
        Direction::Right => cell.x.is_multiple_of(2),
        Direction::Down => cell.y.is_multiple_of(2),
        Direction::Left => !cell.x.is_multiple_of(2),
        Direction::Up => !cell.y.is_multiple_of(2),
    };
    is_junction.then_some(lane.turned(if is_clockwise(size) { 3 } else { 1 }))
}

/// The middle of the 3×3 block on a board with two odd sides. No loop covers such a board, but this
/// cell can stand in for the board's corner: both lie between the same two cells.
pub fn spare_cell(Size { cols, rows }: Size) -> Option<Cell> {
    (cols % 2 == 1 && rows % 2 == 1).then_some(Cell { x: cols - 2, y: rows - 2 })
}

/// Chosen so that the middle row, where the snake starts, leads right.
fn is_clockwise(size: Size) -> bool {
    size.middle_row().is_multiple_of(2)
}

/// The way round the cell's own block.
pub fn lane(size: Size, Cell { x, y }: Cell) -> Option<Direction> {
    let ((left, right), (top, bottom)) = (block_span(x, size.cols), block_span(y, size.rows));
    // Whether the cell is on each side of the block, in the order of `Direction::ALL`.
    let is_on = |side: Direction| [y == top, x == right, y == bottom, x == left][side as usize];
    let quarters = if is_clockwise(size) { 1 } else { 3 };
    let side =
        Direction::ALL.into_iter().find(|&side| is_on(side) && !is_on(side.turned(quarters)));
    side.map(|side| side.turned(quarters))
}

/// The first and last coordinates of the block that holds this one.
fn block_span(position: u8, side: u8) -> (u8, u8) {
    let last_block = (side - 2) / 2 * 2;
    let first = position / 2 * 2;
    if first >= last_block { (last_block, side - 1) } else { (first, first + 1) }
}
