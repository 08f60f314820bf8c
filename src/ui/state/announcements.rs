//! What a screen reader is to say.

use leptos::prelude::*;

use crate::play::{Announcement, Announcer, PlayEvent, Session};
use crate::ui::reactive::LastingSignal;

#[derive(Clone, Copy, Default)]
pub struct Announcements {
    announcer: StoredValue<Announcer>,
    /// With its number, since the same words may have to be said again.
    pub latest: LastingSignal<(u32, Announcement)>,
}

impl Announcements {
    pub fn follow(self, events: &[PlayEvent], session: &Session) {
        if let Some(announcement) = self.announcer.write_value().follow(events, session) {
            self.latest.update(|latest| *latest = (latest.0 + 1, announcement));
        }
    }
}
