//! Which cells are in view. The browser glides from each of its places to the next.

use crate::engine::{Cell, Snake};

/// It lags by up to so many cells, so those behind it must still be drawn.
const LAG: u8 = 2;
/// A snake that comes back further off than this is cut to, since the glide would come too late.
const LONGEST_GLIDE: u8 = 16;
/// A head up to so many cells out of view is warned of.
const WARNING_CELLS: u8 = 5;

/// The cells that show at least in part, each way from the middle one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    pub across: u8,
    pub down: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    pub centre: Cell,
    pub reach: Reach,
}

impl Camera {
    /// One step later. It moves a cell at most, and not while the head is within the slack.
    pub fn after_step(self, head: Cell, slack: u8) -> Option<Self> {
        let along = |from: u8, to: u8| match from.abs_diff(to) > slack {
            true if to > from => from + 1,
            true => from - 1,
            false => from,
        };
        let centre = Cell { x: along(self.centre.x, head.x), y: along(self.centre.y, head.y) };
        (self.centre.span(head) <= LONGEST_GLIDE).then_some(Self { centre, ..self })
    }

    fn has_within(self, cell: Cell, more: u8) -> bool {
        self.centre.x.abs_diff(cell.x) <= self.reach.across + more
            && self.centre.y.abs_diff(cell.y) <= self.reach.down + more
    }

    /// Whether the cell is in view, or can be before the next step.
    pub fn is_near(self, cell: Cell) -> bool {
        self.has_within(cell, LAG)
    }

    /// For a snake that is just out of view and coming: the place on the view's rim to warn at, in
    /// cells from the middle.
    pub fn warning_of(self, snake: &Snake) -> Option<(i16, i16)> {
        let head = snake.head().cell;
        let ((right, down), (dx, dy)) = (self.centre.offset_to(head), snake.heading.offset());
        let is_leaving = right * i16::from(dx) + down * i16::from(dy) > 0;
        let inside = |offset: i16, reach: u8| {
            let rim = i16::from(reach.saturating_sub(1));
            offset.clamp(-rim, rim)
        };
        (!is_leaving && !self.has_within(head, 0) && self.has_within(head, WARNING_CELLS))
            .then(|| (inside(right, self.reach.across), inside(down, self.reach.down)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Direction, Segment, arena};

    const CAMERA: Camera =
        Camera { centre: Cell { x: 20, y: 20 }, reach: Reach { across: 7, down: 9 } };

    #[test]
    fn it_moves_a_cell_at_most_and_cuts_to_what_is_far_off() {
        let centre = |x, y, slack| {
            CAMERA.after_step(Cell { x, y }, slack).map(|it| (it.centre.x, it.centre.y))
        };
        assert_eq!(centre(21, 20, 0), Some((21, 20)));
        assert_eq!(centre(21, 19, 1), Some((20, 20)));
        assert_eq!(centre(8, 22, 1), Some((19, 21)));
        assert_eq!(centre(40, 20, 0), None);
    }

    #[test]
    fn it_warns_of_a_head_that_is_just_out_of_view_unless_that_is_leaving() {
        let warning = |x, y, entered| {
            CAMERA.warning_of(&Snake::new(arena::SIZE, Segment { cell: Cell { x, y }, entered }))
        };
        assert_eq!(warning(29, 22, Direction::Left), Some((6, 2)));
        assert_eq!(warning(20, 9, Direction::Down), Some((0, -8)));
        assert_eq!(warning(29, 22, Direction::Right), None);
        assert_eq!(warning(27, 22, Direction::Left), None);
        assert_eq!(warning(33, 22, Direction::Left), None);
    }
}
