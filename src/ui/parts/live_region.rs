//! The live region for screen readers. An open menu hides the page's, so it has one of its own.

use leptos::prelude::*;

use crate::ui::state::Announcements;
use crate::ui::words::{saying, text};

#[component]
pub fn LiveRegion(
    class: &'static str,
    /// If so, it leaves out what was said before it came.
    #[prop(optional)]
    begins_empty: bool,
) -> impl IntoView {
    let Announcements { latest, .. } = expect_context();
    let stale = latest.peek(|&(number, _)| begins_empty.then_some(number));
    let latest = latest
        .follow(move |(number, it)| (Some(*number) != stale).then(|| (*number, it.describe())));
    let told = saying(move || latest.get().map(|(_, message)| message));
    let words = Memo::new(move |before: Option<&String>| {
        latest.track();
        let words = told.get();
        // A screen reader says nothing unless the text changes.
        if before == Some(&words) { words + "\u{a0}" } else { words }
    });
    view! { <p class=class aria-live="polite" aria-atomic="true" {..text(move || words.get())}></p> }
}
