//! The name and the goal of a stage or a puzzle, which stay in view while it is played.

use leptos::prelude::*;

use crate::journey::MOST_STARS;
use crate::play::{KindSummary, Progress};
use crate::ui::parts::Stars;
use crate::ui::reactive::text;
use crate::ui::state::{use_language, use_summary};

#[component]
#[inline(never)]
pub fn Brief(progress: Progress) -> AnyView {
    let (summary, language) = (use_summary(), use_language());
    let goal = move || progress.brief(summary.read().setup.params(), language.get());
    let advice = move || match summary.read().kind {
        KindSummary::Steps(steps) => steps.hint.map_or("", |hint| language.get().say(hint.words())),
        _ => "",
    };
    view! {
        <div id="brief" class="brief">
            <h2 {..text(move || progress.challenge.describe(language.get()))}></h2>
            <Stars won=progress.best_stars />
            <p {..text(goal)}></p>
            <p class="advice" {..text(advice)}></p>
        </div>
    }
    .into_any()
}

/// What three stars take.
#[component]
#[inline(never)]
pub fn Par(progress: Progress) -> AnyView {
    let language = use_language();
    let limit = move || match progress.challenge {
        // The count beside it says that they are steps.
        puzzle if puzzle.is_puzzle() => Some(puzzle.limits()[1].to_string()),
        _ => progress.star_limit(MOST_STARS, language.get()),
    };
    view! { <p id="par" {..text(move || format!("★★★ {}", limit().unwrap_or_default()))}></p> }
        .into_any()
}
