//! Fills a place with what the kind of play on the board has for it.

use leptos::prelude::*;

use crate::ui::state::{Arrivals, Slot, use_session};

#[component]
pub fn KindSlot(at: Slot) -> impl IntoView {
    let Arrivals { kinds, .. } = expect_context();
    let kind = use_session(|session| session.play().kind());
    // A kind's views come with its rules, so they are here before any play of it.
    move || {
        let kind = kind.get();
        kinds.peek(Vec::clone).into_iter().find_map(|view| view(at, kind))
    }
}
