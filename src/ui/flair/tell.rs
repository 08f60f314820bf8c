//! The sign on a boss's face that its habit has hold of it.

use leptos::prelude::*;

use crate::ui::board::BoardState;
use crate::ui::state::Controller;

/// The styles change the head that follows it.
#[component]
pub fn Tell() -> impl IntoView {
    let (controller, board): (Controller, BoardState) = (expect_context(), expect_context());
    let is_shown = board.time.follow(move |_| {
        controller.read(|session| {
            session.play().plan().boss().is_some_and(|boss| boss.shows_habit(session.play().game()))
        })
    });
    view! { <i class:tell=is_shown></i> }
}
