//! The page of matches.

use leptos::prelude::*;

use super::matches::MatchRecords;
use super::mode_tile::ModeTile;
use crate::engine::twists::Mode;

#[component]
pub fn VersusPage() -> impl IntoView {
    view! {
        <div class="page matches">
            <div class="modes">{Mode::VERSUS.iter().map(|mode| view! { <ModeTile mode /> }).collect_view()}</div>
            <MatchRecords />
        </div>
    }
}
