//! The controls of the autopilot's game, and its path.

use leptos::prelude::*;

use super::rate::RateButton;
use crate::play::{AutoplaySummary, KindSummary};
use crate::text::Text;
use crate::ui::board::{BoardState, Tile};
use crate::ui::game::leave::LeaveButton;
use crate::ui::parts::Button;
use crate::ui::state::{Controller, Slot};
use crate::ui::words::say;

pub fn view(slot: Slot, kind: KindSummary) -> Option<AnyView> {
    let KindSummary::Autoplay(autoplay) = kind else { return None };
    match slot {
        Slot::UnderSnakes => Some(view! { <PlannedPath /> }.into_any()),
        Slot::Controls => Some(view! { <AutoplayControls autoplay /> }.into_any()),
        _ => None,
    }
}

#[component]
fn AutoplayControls(autoplay: AutoplaySummary) -> impl IntoView {
    let BoardState { shows_path, .. } = expect_context();
    view! {
        <div class="watch-controls">
            <p class="badge">{say(Text::Autopilot)}</p>
            <RateButton rate=autoplay.rate />
            <Button
                action="path"
                label=Text::ShowPath
                icon="#icon-path"
                pressed=shows_path.follow(|&shows| shows)
                on_press=move || shows_path.update(|shows| *shows = !*shows)
            />
            <LeaveButton />
        </div>
    }
}

/// The way that the autopilot means to go.
#[component]
fn PlannedPath() -> impl IntoView {
    let (controller, board): (Controller, BoardState) = (expect_context(), expect_context());
    let is_shown = board.shows_path.follow(|&shows| shows);
    let dots = move || {
        let path =
            board.time.follow(move |_| controller.read(|session| session.play().planned_path()));
        move || {
            path.get().into_iter().map(|cell| view! { <Tile class="path" cell /> }).collect_view()
        }
    };
    view! { <Show when=move || is_shown.get()>{dots()}</Show> }
}
