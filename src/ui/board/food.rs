//! The food: the signals that hold it, and its layer.

use leptos::prelude::*;

use super::pieces::{LoosePiece, RowList, TileList};
use super::rows::Rows;
use super::tile::Tile;
use crate::engine::{Cell, Piece, PieceKind, Role};
use crate::text::Text;
use crate::ui::reactive::{Lasting, LastingSignal};
use crate::ui::sprite::Sprite;

/// Food is drawn as a piece is.
const FOOD: PieceKind =
    PieceKind { name: "food", label: Text::Fruit, mark: '*', role: Role::Prize };
/// More would be slow to draw, and too small to make out. They are dots instead.
const MOST_FRUIT: usize = 256;

#[derive(Clone, Copy, Default)]
pub struct Foods {
    fruit: Rows,
    dots: LastingSignal<Vec<Piece>>,
}

impl Foods {
    pub fn clear(self) {
        self.show(&[], false, None);
    }

    pub fn show(self, cells: &[Cell], may_move: bool, glide_ms: Option<u32>) {
        let all: Vec<_> = cells.iter().map(|&cell| FOOD.at(cell)).collect();
        let (fruit, dots) =
            if all.len() > MOST_FRUIT { (Vec::new(), all) } else { (all, Vec::new()) };
        self.fruit.show(&fruit, may_move, glide_ms);
        self.dots.set(dots);
    }
}

#[component]
pub fn FoodLayer(foods: Foods, fruit: Signal<&'static str>) -> impl IntoView {
    let dots = foods.dots.follow(Clone::clone);
    let fruit = Lasting::new(fruit).follow(|&fruit| fruit);
    let draw = Callback::new(move |row| {
        view! { <LoosePiece row><Sprite href=fruit /></LoosePiece> }.into_any()
    });
    let dot = |Piece { cell, .. }| view! { <Tile class="food dot" cell /> }.into_any();
    view! {
        <div class="layer food-layer">
            <RowList rows=foods.fruit draw />
            <TileList pieces=dots draw=dot />
        </div>
    }
}
