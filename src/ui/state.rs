//! The signals for everything but the board.

use crate::play::{Announcement, Notice, Session, Summary};
use crate::profile::Preferences;
use crate::text::Language;
use crate::text::Text;
use leptos::prelude::*;

use crate::browser::page;

#[derive(Clone, Copy)]
pub struct State {
    pub summary: RwSignal<Summary>,
    pub preferences: RwSignal<Preferences>,
    pub browser_language: Language,
    pub notices: RwSignal<Vec<Notice>>,
    pub announcement: RwSignal<Option<Announcement>>,
    pub is_menu_open: RwSignal<bool>,
    pub shows_path: RwSignal<bool>,
}

impl State {
    pub fn new(session: &Session) -> Self {
        let state = Self {
            summary: RwSignal::new(session.summary()),
            preferences: RwSignal::new(session.store().profile().preferences.clone()),
            browser_language: page::language(),
            notices: RwSignal::default(),
            announcement: RwSignal::default(),
            is_menu_open: RwSignal::default(),
            shows_path: RwSignal::default(),
        };
        state.dress_page(&session.store().profile().preferences);
        state
    }

    pub fn show(&self, session: &mut Session) {
        set_if_changed(self.summary, &session.summary());
        let preferences = &session.store().profile().preferences;
        if *self.preferences.read_untracked() != *preferences {
            self.preferences.write().clone_from(preferences);
            self.dress_page(preferences);
        }
        while let Some(notice) = session.next_notice() {
            self.tell(notice);
        }
    }

    /// Sets what lies outside the app's own elements.
    fn dress_page(&self, preferences: &Preferences) {
        let language = preferences.language.unwrap_or(self.browser_language);
        page::set_attribute("lang", language.tag());
        page::set_attribute("data-theme", preferences.theme.name());
        page::set_attribute("data-pad", preferences.pad.name());
        document().set_title(language.say(Text::Title));
    }

    pub fn announce(&self, announcement: Option<Announcement>) {
        if announcement.is_some() {
            self.announcement.set(announcement);
        }
    }

    pub fn open_menu(&self) {
        self.is_menu_open.set(true);
        page::tell("dialog", "showModal");
    }

    pub fn close_menu(&self) {
        self.is_menu_open.set(false);
        page::tell("dialog", "close");
    }

    /// StorageError with storage is told only once, so it stays. Any other notice replaces the last.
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
