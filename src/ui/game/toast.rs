//! A word for points won or lost, a level or a new best. It shows beside the score, where it hides no cell.

use leptos::prelude::*;

use crate::ui::board::BoardState;
use crate::ui::state::use_language;

/// Each cheer is a new element that fades by itself, so it needs no timer.
#[component]
pub fn Toast() -> impl IntoView {
    let board: BoardState = expect_context();
    let language = use_language();
    let latest = board.cheer.follow(|&cheer| cheer);
    view! {
        <For each=move || latest.get() key=|(step, _)| *step let((_, cheer))>
            <p class="toast" aria-hidden="true">
                {cheer.describe(language.get_untracked())}
            </p>
        </For>
    }
}
