//! The board's elements, from the bottom up.

use leptos::prelude::*;

use super::kinds::{ArenaSlot, KindSlot};
use super::spot::{FlairSpot, PathSpot};
use crate::engine::Status;
use crate::play::{State, Summary};
use crate::text::Text;
use crate::ui::board::{BoardState, SceneView, SnakeView};
use crate::ui::reactive::Afresh;
use crate::ui::state::{Flourish, Slot, Spot, use_fruit, use_guided, use_summary};
use crate::ui::words::saying;

#[component]
pub fn Board() -> impl IntoView {
    let board: BoardState = expect_context();
    let (summary, is_guided) = (use_summary(), use_guided());
    let fruit = use_fruit().into();
    let on_body = |snake| view! { <FlairSpot at=Flourish::OnBody(snake) /> }.into_any();
    let setup = move || summary.read().setup;
    view! {
        <div
            id="board"
            class="board"
            // A screen reader leaves the keys to an application.
            role=move || if is_guided.get() { "application" } else { "img" }
            tabindex=move || if is_guided.get() { "0" } else { "-1" }
            aria-label=saying(move || if is_guided.get() { Text::GuidedBoard } else { Text::Board })
            data-cols=move || setup().cols()
            data-rows=move || setup().rows()
            data-walls=move || if setup().params().walls { "on" } else { "off" }
            data-step=board.time.follow(|time| time.round_steps)
            data-snakes=board.time.follow(|time| time.snakes_in_arena)
            data-heading=board.scene.snakes[0].head.follow(|head| head.map(|head| head.faces.name()))
            data-state=move || state_name(&summary.read())
            data-crashed=move || matches!(summary.read().status, Status::Lost(_)).to_string()
        >
            <Afresh on=board.layouts>
                <ArenaSlot at=Slot::Scene>
                    <div class="faint">
                        <SnakeView snake=board.ghost class="ghost" head_class="ghost" />
                    </div>
                    <Wake />
                    <SceneView scene=board.scene fruit class="segment" head_class="segment head" on_body />
                    <div class="layer">
                        <KindSlot at=Slot::OverSnakes />
                    </div>
                </ArenaSlot>
            </Afresh>
        </div>
    }
}

/// What the player's snake leaves on the ground.
#[component]
pub fn Wake() -> impl IntoView {
    view! {
        <div class="layer">
            <PathSpot at=Spot::Trail />
            <KindSlot at=Slot::UnderSnakes />
            <FlairSpot at=Flourish::Bite />
        </div>
    }
}

fn state_name(summary: &Summary) -> &'static str {
    match summary.state {
        State::Ready => "ready",
        State::Running => "running",
        State::Paused => "paused",
        State::Ended if summary.is_won() => "won",
        State::Ended => "over",
    }
}
