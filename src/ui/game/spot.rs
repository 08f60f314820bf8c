//! Fills a place with what the path or the flair has for it, once that part has come.

use leptos::prelude::*;

use crate::ui::state::{Arrivals, Flourish, Spot};

#[component]
pub fn PathSpot(at: Spot) -> impl IntoView {
    let Arrivals { path, .. } = expect_context();
    let has_come = path.follow(Option::is_some);
    move || has_come.get().then(|| path.peek(|&it| it).map(|code| (code.view)(at)))
}

#[component]
pub fn FlairSpot(at: Flourish) -> impl IntoView {
    let Arrivals { flair, .. } = expect_context();
    let has_come = flair.follow(Option::is_some);
    move || has_come.get().then(|| flair.peek(|&it| it).map(|view| view(at)))
}
