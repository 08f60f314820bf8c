//! The live region for screen readers.

use leptos::prelude::*;

use super::live::live;
use super::state::State;
use super::words::language;

#[component]
pub fn Announcer() -> impl IntoView {
    let State { announcement: said, .. } = expect_context();
    let announcement = move || said.get().map(|said| said.describe(language())).unwrap_or_default();
    view! { <p class="unseen" aria-live="polite" aria-atomic="true">{live(announcement)}</p> }
}
