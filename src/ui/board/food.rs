//! The food: the signals that hold it, and its layer.

use leptos::prelude::*;

use super::batches::{CELLS_PER_BATCH, PIECES_PER_BATCH, use_in_batches};
use super::pieces::LoosePiece;
use super::rows::Rows;
use super::tile::Tile;
use crate::engine::{Cell, PieceKind, Role};
use crate::text::Text;
use crate::ui::button::Sprite;
use crate::ui::hooks::owned_memo;

/// Food is drawn as a piece is.
const FOOD: PieceKind =
    PieceKind { name: "food", label: Text::Fruit, mark: '*', role: Role::Prize };
/// More would be slow to draw, and too small to make out. They are dots instead.
const MOST_FRUIT: usize = 256;

#[derive(Clone, Copy, Default)]
pub struct Foods {
    fruit: Rows,
    dots: RwSignal<Vec<Cell>>,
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
        if *self.dots.read_untracked() != dots {
            self.dots.set(dots.to_vec());
        }
    }
}

#[component]
pub fn FoodLayer(foods: Foods, fruit: Signal<&'static str>) -> impl IntoView {
    let rows = use_in_batches(PIECES_PER_BATCH, move || foods.fruit.list.get());
    let dots = use_in_batches(CELLS_PER_BATCH, move || foods.dots.get());
    let fruit = owned_memo(move || fruit.get());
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
