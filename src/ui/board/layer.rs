//! Pieces grouped into tiles.
//!
//! Layout and paint visit every sibling of an element that changes. With a signal and a contained
//! `<div>` for each tile, a step costs about the same however long the snake is.

use leptos::prelude::*;
use snake::Cell;
use snake::engine::Size;

use super::Piece;
use super::pieces::Pieces;
use crate::ui::built::{Built, IntoBuilt};

/// Cells along a tile's side. `style/board.css` has the same number.
const TILE: u8 = 8;
const TILES: Size = Size::square(Size::MAX_SIDE / TILE);

#[derive(Clone, Copy)]
pub struct Layer(&'static [RwSignal<Vec<Piece>>]);

impl Layer {
    /// It lives as long as the page.
    pub fn new() -> Self {
        Self(Vec::from_iter(TILES.cells().map(|_| RwSignal::default())).leak())
    }

    pub fn add(self, piece: Piece) {
        self.tile_under(piece.cell).write().push(piece);
    }

    pub fn remove(self, piece: Piece) {
        self.tile_under(piece.cell).write().retain(|other| other.cell != piece.cell);
    }

    pub fn clear(self) {
        self.0.iter().for_each(|tile| tile.write().clear());
    }

    fn tile_under(self, Cell { x, y }: Cell) -> RwSignal<Vec<Piece>> {
        self.0[TILES.index(Cell { x: x / TILE, y: y / TILE })]
    }
}

#[component]
pub fn Tiles(class: &'static str, layer: Layer, size: Size) -> Built {
    let tiles = Size { cols: size.cols.div_ceil(TILE), rows: size.rows.div_ceil(TILE) };
    let tile = |Cell { x, y }| {
        let corner = Cell { x: x * TILE, y: y * TILE };
        view! {
            <div
                class="tile"
                style=("--left", corner.x.to_string())
                style=("--top", corner.y.to_string())
            >
                <Pieces pieces=layer.tile_under(corner) />
            </div>
        }
        .built()
    };
    view! { <div class=class>{tiles.cells().map(tile).collect_view()}</div> }.built()
}
