//! Whether the menu is open, and on which page.

use leptos::html::Dialog;
use leptos::prelude::*;

use crate::browser::page;
use crate::journey::Challenge;

use crate::text::Message;
use crate::ui::reactive::LastingSignal;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Game,
    // These four lie behind the first tab too.
    Custom,
    Mixer,
    Journey,
    Puzzles,
    Records,
    Settings,
}

#[derive(Clone, Copy, Default)]
pub struct MenuState {
    pub dialog: NodeRef<Dialog>,
    pub is_open: LastingSignal<bool>,
    pub page: LastingSignal<Page>,
    /// What the file just imported brought.
    pub imported: LastingSignal<Option<Message>>,
}

impl MenuState {
    pub fn is_open(self) -> bool {
        self.is_open.peek(|&is_open| is_open)
    }

    pub fn open(self) {
        self.page.set(Page::Game);
        self.imported.set(None);
        self.is_open.set(true);
        if let Some(dialog) = self.dialog.get_untracked() {
            let _ = dialog.show_modal();
        }
    }

    /// The button that was pressed goes with its page, so the focus moves to the tab.
    pub fn turn_to(self, page: Page) {
        self.page.set(page);
        page::reveal("dialog [data-action=game]");
    }

    pub fn show_list_of(self, challenge: Challenge) {
        self.page.set(if challenge.is_puzzle() { Page::Puzzles } else { Page::Journey });
    }

    pub fn close(self) {
        self.is_open.set(false);
        if let Some(dialog) = self.dialog.get_untracked() {
            dialog.close();
        }
    }
}
