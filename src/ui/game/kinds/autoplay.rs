//! The controls of the autopilot's game, and its path.

use leptos::prelude::*;

use super::rate::RateButton;
use crate::play::AutoplaySummary;
use crate::text::Text;
use crate::ui::board::{BoardState, Tile};
use crate::ui::game::leave::LeaveButton;
use crate::ui::parts::Button;
use crate::ui::state::{Controller, say, use_session};

#[component]
#[inline(never)]
pub fn AutoplayControls(autoplay: AutoplaySummary) -> AnyView {
    let BoardState { shows_path, .. } = expect_context();
    view! {
        <div class="watch-controls">
            <p class="badge">{say(Text::Autopilot)}</p>
            <RateButton rate=autoplay.rate />
            <Button
                action="path"
                label=say(Text::ShowPath)
                icon="#icon-path"
                pressed=shows_path.follow(|&shows| shows)
                on_press=move || shows_path.update(|shows| *shows = !*shows)
            />
            <LeaveButton />
        </div>
    }
    .into_any()
}

/// The way that the autopilot means to go.
#[component]
pub fn PlannedPath() -> impl IntoView {
    let (controller, board): (Controller, BoardState) = (expect_context(), expect_context());
    let is_watched = use_session(|session| !session.play().is_steered_by_hand());
    let is_shown = board.shows_path.follow(move |&shows| shows && is_watched.get());
    let dots = move || {
        let path =
            board.time.follow(move |_| controller.read(|session| session.play().planned_path()));
        move || {
            path.get().into_iter().map(|cell| view! { <Tile class="path" cell /> }).collect_view()
        }
    };
    view! { <Show when=move || is_shown.get()>{dots()}</Show> }
}
