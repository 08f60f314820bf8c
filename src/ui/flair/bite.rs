//! The latest food, which lingers while the head glides onto it, and then bursts.

use leptos::prelude::*;

use crate::ui::board::{BoardState, Tile};
use crate::ui::reactive::Anew;
use crate::ui::sprite::Sprite;
use crate::ui::state::use_fruit;

#[component]
pub fn LastBite() -> impl IntoView {
    let board: BoardState = expect_context();
    let number = board.bite.follow(|bite| bite.map(|bite| bite.number.into()));
    let fruit = use_fruit();
    let bite = move || {
        board.bite.peek(|&bite| bite).map(|bite| {
            view! {
                <Tile class="bite" cell=bite.cell {..} data-fruit=fruit style=("--step-ms", bite.duration_ms.to_string())>
                    <Sprite href=fruit />
                    <Sprite href="#burst" class="burst" />
                </Tile>
            }
        })
    };
    view! { <Anew key=number>{bite()}</Anew> }
}
