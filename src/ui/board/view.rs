//! The board's elements, from the bottom up.

use leptos::prelude::*;

use super::BoardState;
use super::body::Body;
use super::end::SnakeEnd;
use super::pieces::{Fixtures, Foods, LastBite, LoosePieces, PlannedPath};
use super::tile::Tile;
use crate::engine::Status;
use crate::play::{Phase, Summary};
use crate::text::Text;
use crate::ui::hooks::{owned_memo, say, use_summary};

#[component]
pub fn Board() -> impl IntoView {
    let board: BoardState = expect_context();
    let summary = use_summary();
    let setup = move || summary.read().setup;
    view! {
        <div
            node_ref=board.element
            id="board"
            class="board"
            role="img"
            tabindex="-1"
            aria-label=say(Text::Board)
            data-cols=move || setup().cols()
            data-rows=move || setup().rows()
            data-walls=move || if setup().params().walls { "on" } else { "off" }
            data-step=board.steps
            data-heading=move || board.head.get().map(|head| head.faces.name())
            data-state=move || state_name(&summary.read())
            data-crashed=move || matches!(summary.read().status, Status::Lost(_)).to_string()
        >
            <EachRound>
                <div class="faint">
                    <Body slots=board.ghost_body class="ghost" />
                </div>
                <Body slots=board.body class="segment" />
                <div class="layer">
                    <GhostHead />
                    <LastBite />
                    <PlannedPath />
                </div>
                <div class="layer">
                    <Foods />
                    <LoosePieces />
                </div>
                <div class="layer">
                    <SnakeEnd end=board.tail is_tail=true />
                    <SnakeEnd end=board.head />
                </div>
                // Over the snake, so that it slides under a portal.
                <div class="layer">
                    <Fixtures />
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

#[component]
fn GhostHead() -> impl IntoView {
    let board: BoardState = expect_context();
    let head = owned_memo(move || board.ghost_head.get());
    move || head.get().map(|cell| view! { <Tile class="ghost lead" cell /> })
}

const fn state_name(summary: &Summary) -> &'static str {
    match (summary.phase, summary.status) {
        (Phase::Ready, _) => "ready",
        (Phase::Running, _) => "running",
        (Phase::Paused, _) => "paused",
        (Phase::Ended, Status::Won) => "won",
        (Phase::Ended, _) => "over",
    }
}
