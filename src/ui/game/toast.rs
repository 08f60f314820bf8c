//! A word for points won or lost, a level or a new best. It shows beside the score, where it hides no cell.

use leptos::prelude::*;

use crate::ui::board::BoardState;
use crate::ui::reactive::Anew;
use crate::ui::words::say;

/// Each cheer is a new element that fades by itself, so it needs no timer.
#[component]
pub fn Toast() -> impl IntoView {
    let board: BoardState = expect_context();
    let step = board.cheer.follow(|cheer| cheer.map(|(step, _)| step.into()));
    let words = move || say(board.cheer.peek(|cheer| cheer.map(|(_, cheer)| cheer.describe())));
    view! {
        <Anew key=step>
            <p class="toast" aria-hidden="true">{words()}</p>
        </Anew>
    }
}
