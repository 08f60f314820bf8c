//! The board's elements, from the bottom up.

use leptos::prelude::*;

use super::BoardState;
use super::pieces::{HintMark, LastBite, PlannedPath};
use super::scene::SceneView;
use super::snake::SnakeView;
use crate::engine::Status;
use crate::play::{Phase, Summary};
use crate::text::Text;
use crate::ui::hooks::{use_fruit, use_guided, use_language, use_summary};

#[component]
pub fn Board() -> impl IntoView {
    let board: BoardState = expect_context();
    let (summary, language, is_guided) = (use_summary(), use_language(), use_guided());
    let fruit = use_fruit().into();
    let setup = move || summary.read().setup;
    view! {
        <div
            node_ref=board.element
            id="board"
            class="board"
            // A screen reader leaves the keys to an application.
            role=move || if is_guided.get() { "application" } else { "img" }
            tabindex=move || if is_guided.get() { "0" } else { "-1" }
            aria-label=move || {
                language.get().say(if is_guided.get() { Text::GuidedBoard } else { Text::Board })
            }
            data-cols=move || setup().cols()
            data-rows=move || setup().rows()
            data-walls=move || if setup().params().walls { "on" } else { "off" }
            data-step=board.round_steps
            data-heading=move || board.scene.snakes[0].head.get().map(|head| head.faces.name())
            data-state=move || state_name(&summary.read())
            data-crashed=move || matches!(summary.read().status, Status::Lost(_)).to_string()
        >
            <EachRound>
                <div class="faint">
                    <SnakeView snake=board.ghost class="ghost" head_class="ghost" />
                </div>
                <div class="layer">
                    <PlannedPath />
                    <LastBite />
                </div>
                <SceneView scene=board.scene fruit class="segment" head_class="segment head" />
                <div class="layer">
                    <HintMark />
                </div>
            </EachRound>
        </div>
    }
}

/// Makes its children afresh for each round. A `<For>` keeps a trace of every row that it ever had,
/// and this frees them.
#[component]
pub fn EachRound(children: ChildrenFn) -> impl IntoView {
    let board: BoardState = expect_context();
    move || {
        board.new_round.track();
        children()
    }
}

fn state_name(summary: &Summary) -> &'static str {
    match summary.phase {
        Phase::Ready => "ready",
        Phase::Running => "running",
        Phase::Paused => "paused",
        Phase::Ended if summary.is_won() => "won",
        Phase::Ended => "over",
    }
}
