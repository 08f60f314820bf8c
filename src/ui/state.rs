//! The signals for everything but the board.

use leptos::prelude::*;
use snake::play::{Notice, Session, Summary};
use snake::profile::Preferences;

#[derive(Clone, Copy)]
pub struct State {
    pub summary: RwSignal<Summary>,
    pub preferences: RwSignal<Preferences>,
    pub notices: RwSignal<Vec<Notice>>,
    pub is_menu_open: RwSignal<bool>,
    pub shows_path: RwSignal<bool>,
}

impl State {
    pub fn new(session: &Session) -> Self {
        Self {
            summary: RwSignal::new(session.summary()),
            preferences: RwSignal::new(session.keeper.profile().preferences.clone()),
            notices: RwSignal::default(),
            is_menu_open: RwSignal::default(),
            shows_path: RwSignal::default(),
        }
    }

    pub fn show(&self, session: &mut Session) {
        set_if_changed(self.summary, &session.summary());
        set_if_changed(self.preferences, &session.keeper.profile().preferences);
        while let Some(notice) = session.next_notice() {
            self.tell(notice);
        }
    }

    /// Trouble with storage is told only once, so it stays. Any other notice replaces the last.
    pub fn tell(&self, notice: Notice) {
        self.forget_mistakes();
        self.notices.write().push(notice);
    }

    pub fn forget_mistakes(&self) {
        self.notices.write().retain(|notice| matches!(notice, Notice::Storage(_)));
    }
}

/// `set` would wake the signal's readers even for an equal value.
pub fn set_if_changed<T>(signal: RwSignal<T>, value: &T)
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    if *signal.read_untracked() != *value {
        signal.write().clone_from(value);
    }
}
