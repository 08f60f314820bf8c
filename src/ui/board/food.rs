//! The food: the signals that hold it, and its layer.

use leptos::prelude::*;

use super::pieces::LoosePiece;
use super::rows::Rows;
use super::tile::Tile;
use crate::engine::{Cell, PieceKind, Role};
use crate::text::Text;
use crate::ui::reactive::{
    CELLS_PER_BATCH, Lasting, LastingSignal, PIECES_PER_BATCH, use_in_batches,
};
use crate::ui::sprite::Sprite;

/// Food is drawn as a piece is.
const FOOD: PieceKind =
    PieceKind { name: "food", label: Text::Fruit, mark: '*', role: Role::Prize };
/// More would be slow to draw, and too small to make out. They are dots instead.
const MOST_FRUIT: usize = 256;

#[derive(Clone, Copy, Default)]
pub struct Foods {
    fruit: Rows,
    dots: LastingSignal<Vec<Cell>>,
}

impl Foods {
    pub fn clear(self) {
        self.show(&[], false, None);
    }

    pub fn show(self, cells: &[Cell], may_move: bool, glide_ms: Option<u32>) {
        let (fruit, dots) =
            if cells.len() > MOST_FRUIT { (&[][..], cells) } else { (cells, &[][..]) };
        let fruit: Vec<_> = fruit.iter().map(|&cell| FOOD.at(cell)).collect();
        self.fruit.show(&fruit, may_move, glide_ms);
        self.dots.set(dots.to_vec());
    }
}

#[component]
pub fn FoodLayer(foods: Foods, fruit: Signal<&'static str>) -> impl IntoView {
    let rows = use_in_batches(PIECES_PER_BATCH, foods.fruit.list.follow(Clone::clone));
    let dots = use_in_batches(CELLS_PER_BATCH, foods.dots.follow(Clone::clone));
    let fruit = Lasting::new(fruit).follow(|&fruit| fruit);
    view! {
        <div class="layer food-layer">
            <For each=move || rows.get() key=|row| row.key let(row)>
                <LoosePiece row>
                    <Sprite href=fruit />
                </LoosePiece>
            </For>
            <For each=move || dots.get() key=|cell| *cell let(cell)>
                <Tile class="food dot" cell />
            </For>
        </div>
    }
}
