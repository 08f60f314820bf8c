//! The stars of a stage or a puzzle.

use leptos::prelude::*;

use super::button::Icon;
use super::hooks::use_language;
use crate::journey::MOST_STARS;
use crate::text::Text;

#[component]
pub fn Stars(won: u8) -> impl IntoView {
    let label = use_language().get_untracked().fill(Text::StarsOf, &[&won, &MOST_STARS]);
    view! {
        <span class="stars" role="img" aria-label=label data-stars=won>
            {(0..MOST_STARS).map(|_| view! { <Icon href="#icon-star" /> }).collect_view()}
        </span>
    }
}
