//! The puzzles, each with its picture.

use leptos::prelude::*;

use crate::engine::{Game, Setup};
use crate::journey::Challenge;
use crate::text::Joint;
use crate::ui::board::Picture;
use crate::ui::parts::Stars;
use crate::ui::state::{Controller, use_fruit, use_session};
use crate::ui::words::say;

#[component]
pub fn PuzzlesPage() -> impl IntoView {
    let cards = Challenge::puzzles().map(|puzzle| view! { <PuzzleCard puzzle /> });
    view! {
        <div class="page puzzles">
            <div class="modes">{cards.collect_view()}</div>
        </div>
    }
}

#[component]
fn PuzzleCard(puzzle: Challenge) -> impl IntoView {
    let controller: Controller = expect_context();
    let stars = use_session(move |session| session.store().profile().records.stars(puzzle));
    let game = Game::new(Setup::new(puzzle.params()).unwrap_or_default(), puzzle.seed());
    view! {
        <button
            type="button"
            class="mode"
            data-puzzle=puzzle.number()
            on:click=move |_| controller.play_challenge(puzzle)
        >
            <span class="square">
                <Picture game fruit=use_fruit() />
            </span>
            <b>{say(Joint::Mark("\u{a0}· ").join([puzzle.number().into(), puzzle.name()]))}</b>
            {move || view! { <Stars won=stars.get() /> }}
        </button>
    }
}
