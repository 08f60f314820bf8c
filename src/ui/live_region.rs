//! The live region for screen readers.

use leptos::prelude::*;

use super::hooks::use_language;
use crate::play::{Announcement, Announcer, PlayEvent, Session};

#[derive(Clone, Copy, Default)]
pub struct Announcements {
    announcer: StoredValue<Announcer>,
    latest: RwSignal<Announcement>,
}

impl Announcements {
    pub fn follow(self, events: &[PlayEvent], session: &Session) {
        if let Some(announcement) = self.announcer.write_value().follow(events, session) {
            self.latest.set(announcement);
        }
    }
}

#[component]
pub fn LiveRegion() -> impl IntoView {
    let Announcements { latest, .. } = expect_context();
    let language = use_language();
    let words = Memo::new(move |before: Option<&String>| {
        let words = latest.read().describe(language.get());
        // A screen reader says nothing unless the text changes.
        if before == Some(&words) { words + "\u{a0}" } else { words }
    });
    view! { <p class="unseen" aria-live="polite" aria-atomic="true" prop:textContent=words></p> }
}
