//! The name and the goal of a stage or a puzzle, which stay in view while it is played.

use leptos::prelude::*;

use crate::journey::{Hint, MOST_STARS};
use crate::play::{KindSummary, Progress};
use crate::text::phrase;
use crate::ui::parts::Stars;
use crate::ui::state::use_summary;
use crate::ui::words::text;

#[component]
pub fn Brief(progress: Progress) -> impl IntoView {
    let summary = use_summary();
    let goal = move || progress.brief(summary.read().setup.params());
    let advice = move || match summary.read().kind {
        KindSummary::Steps(steps) => steps.hint.map(Hint::words),
        _ => None,
    };
    view! {
        <div id="brief" class="brief">
            <h2 {..text(move || progress.challenge.describe())}></h2>
            <Stars won=progress.best_stars />
            <p {..text(goal)}></p>
            <p class="advice" {..text(advice)}></p>
        </div>
    }
}

/// What three stars take.
#[component]
pub fn Par(progress: Progress) -> impl IntoView {
    let limit = move || match progress.challenge {
        // The count beside it says that they are steps.
        puzzle if puzzle.is_puzzle() => Some(puzzle.limits()[1].into()),
        _ => progress.star_limit(MOST_STARS),
    };
    view! { <p id="par" {..text(move || phrase::labelled("★★★", limit()))}></p> }
}
