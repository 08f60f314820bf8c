//! Something that sits still on one cell.

use leptos::prelude::*;
use snake::{Cell, Direction};

use crate::ui::built::{Built, IntoBuilt};

/// A piece never changes. It is its own key, so a list of them only gains and loses elements.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Piece {
    pub cell: Cell,
    pub class: &'static str,
    /// The way the snake came in.
    pub entered: Option<Direction>,
    /// The way it left, if that was over an edge or into a portal.
    pub leaps: Option<Direction>,
}

impl Piece {
    pub const fn new(class: &'static str, cell: Cell) -> Self {
        Self { cell, class, entered: None, leaps: None }
    }

    pub fn view(self) -> Built {
        let (x, y) = (self.cell.x.to_string(), self.cell.y.to_string());
        let [goes, leaps] =
            [self.entered, self.leaps].map(|way| way.map_or("nowhere", Direction::name));
        let class = format!("{} piece goes-{goes} leaps-{leaps}", self.class);
        view! {
            <div
                class=class
                data-x=x.clone()
                data-y=y.clone()
                style=("--x", x.clone())
                style=("--y", y.clone())
            />
        }
        .built()
    }
}
