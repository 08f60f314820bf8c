//! The stars of a stage or a puzzle.

use leptos::prelude::*;

use crate::journey::MOST_STARS;
use crate::text::phrase;
use crate::ui::sprite::Icon;
use crate::ui::words::say;

#[component]
pub fn Stars(won: u8) -> impl IntoView {
    let label = say(phrase::stars_of(won, MOST_STARS));
    view! {
        <span class="stars" role="img" aria-label=label data-stars=won>
            {(0..MOST_STARS).map(|_| view! { <Icon href="#icon-star" /> }).collect_view()}
        </span>
    }
}
