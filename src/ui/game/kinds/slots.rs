//! Fills a place with what the play on the board has for it.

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

/// Its children are for every other game.
#[component]
pub fn ArenaSlot(at: Slot, #[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let Arrivals { arena, .. } = expect_context();
    let is_arena = use_session(|session| session.play().game().arena().is_some());
    move || match is_arena.get() {
        true => arena.peek(|&view| view).and_then(|view| view(at)),
        false => children.as_ref().map(|children| children()),
    }
}
