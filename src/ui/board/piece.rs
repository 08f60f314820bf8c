//! Something that sits still on one cell.

use crate::{Cell, Direction, engine};
use web_sys::HtmlElement;

use super::shown::label;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Piece {
    pub cell: Cell,
    pub class: &'static str,
    /// The way the snake came in, if this is part of one.
    pub entered: Option<Direction>,
    /// The way it left, if that was over an edge or into a portal.
    pub leaps: Option<Direction>,
}

impl Piece {
    pub const fn new(class: &'static str, cell: Cell) -> Self {
        Self { cell, class, entered: None, leaps: None }
    }

    pub fn of(piece: &engine::Piece) -> Self {
        let class = piece.kind.name;
        Self::new(if class == "rock" { "wall rock" } else { class }, piece.cell)
    }

    /// Makes an element show this piece, whatever it showed before.
    pub(super) fn dress(self, element: &HtmlElement) {
        let Cell { x, y } = self.cell;
        let [goes, leaps] =
            [self.entered, self.leaps].map(|way| way.map_or("nowhere", Direction::name));
        label(element, &format!("{} piece goes-{goes} leaps-{leaps}", self.class), self.cell);
        // With no `var()` in it, the browser need not work out the rest of the style again.
        let _ = element.style().set_property("inset", &format!("{y}00% auto auto {x}00%"));
    }
}
