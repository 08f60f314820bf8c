//! The name and the goal of a stage or a puzzle. They stand beside the board, so that no card need
//! hide the map.

use leptos::prelude::*;

use super::button::Button;
use super::controller::Controller;
use super::hooks::{say, use_language, use_summary};
use super::stars::Stars;
use crate::journey::MOST_STARS;
use crate::play::{Destination, Phase};
use crate::text::Text;

#[component]
#[inline(never)]
pub fn Brief() -> AnyView {
    let controller: Controller = expect_context();
    let (summary, language) = (use_summary(), use_language());
    let best_stars =
        Memo::new(move |_| (summary.read().attempt.map_or(0, |it| it.best_stars), language.get()));
    let line = move || match summary.read().hint {
        Some(hint) => language.get().say(hint.words()).into(),
        None => summary.read().brief(language.get()).unwrap_or_default(),
    };
    let offer = move || {
        summary
            .read()
            .offer
            .filter(|_| !summary.read().has_card() && summary.read().phase == Phase::Ready)
    };
    let take_offer =
        move || offer().into_iter().for_each(|game| controller.go(Destination::Continue(game.id)));
    view! {
        <div id="brief" class="brief">
            <h2 prop:textContent=move || summary.read().plan().describe(language.get())></h2>
            {move || view! { <Stars won=best_stars.get().0 /> }}
            <p class:advice=move || summary.read().hint.is_some() prop:textContent=line></p>
            <Show when=move || offer().is_some()>
                <Button action="continue" label=say(Text::Continue) on_press=take_offer />
            </Show>
        </div>
    }
    .into_any()
}

/// What three stars take.
#[component]
pub fn Par() -> impl IntoView {
    let (summary, language) = (use_summary(), use_language());
    let limit = move || match summary.read().attempt?.challenge {
        // The count beside it says that they are steps.
        puzzle if puzzle.is_puzzle() => Some(puzzle.limits()[1].to_string()),
        _ => summary.read().star_limit(MOST_STARS, language.get()),
    };
    view! { <p id="par" prop:textContent=move || format!("★★★ {}", limit().unwrap_or_default())></p> }
}
