//! The live region for screen readers.

use leptos::prelude::*;

use super::hooks::use_language;
use crate::play::{Announcement, Announcer, PlayEvent, Session};

#[derive(Clone, Copy, Default)]
pub struct Announcements {
    announcer: StoredValue<Announcer>,
    latest: RwSignal<Option<Announcement>>,
}

impl Announcements {
    pub fn follow(self, events: &[PlayEvent], session: &Session) {
        if let Some(announcement) = self.announcer.write_value().follow(events, session) {
            self.latest.set(Some(announcement));
        }
    }
}

#[component]
pub fn LiveRegion() -> impl IntoView {
    let Announcements { latest, .. } = expect_context();
    let language = use_language();
    let words = move || latest.get().map_or_else(String::new, |it| it.describe(language.get()));
    view! { <p class="unseen" aria-live="polite" aria-atomic="true" prop:textContent=words></p> }
}
