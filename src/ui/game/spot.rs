//! Fills a place with what the path has for it, once that part has come.

use leptos::prelude::*;

use crate::ui::state::{Arrivals, Spot};

#[component]
pub fn PathSpot(at: Spot) -> impl IntoView {
    let Arrivals { path, .. } = expect_context();
    let has_come = path.follow(Option::is_some);
    move || has_come.get().then(|| path.peek(|&it| it).map(|code| (code.view)(at)))
}
