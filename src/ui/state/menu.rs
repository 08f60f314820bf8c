//! Whether the menu is open, and on which page.

use leptos::html::Dialog;
use leptos::prelude::*;

use crate::browser::page;
use crate::text::{Message, Text};
use crate::ui::reactive::LastingSignal;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Home,
    Records,
    Settings,
    Journey,
    Versus,
    Modes,
    Prizes,
    Puzzles,
    Mixer,
    Friends,
}

impl Page {
    /// The page that leads to it. The tabs have none.
    pub const fn parent(self) -> Option<Self> {
        match self {
            Self::Home | Self::Records | Self::Settings => None,
            Self::Journey | Self::Versus | Self::Modes | Self::Prizes | Self::Friends => {
                Some(Self::Home)
            }
            Self::Puzzles | Self::Mixer => Some(Self::Modes),
        }
    }

    pub const fn title(self) -> Text {
        match self {
            Self::Home => Text::Game,
            Self::Records => Text::Records,
            Self::Settings => Text::Settings,
            Self::Journey => Text::Journey,
            Self::Versus => Text::Versus,
            Self::Modes => Text::Modes,
            Self::Prizes => Text::Prizes,
            Self::Puzzles => Text::Puzzles,
            Self::Mixer => Text::Mixer,
            Self::Friends => Text::Friends,
        }
    }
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

    pub fn open(self, page: Page) {
        self.page.set(page);
        self.imported.set(None);
        self.is_open.set(true);
        if let Some(dialog) = self.dialog.get_untracked() {
            let _ = dialog.show_modal();
        }
        focus_first_button();
    }

    /// The button that was pressed goes with its page, so the focus moves to the top.
    pub fn turn_to(self, page: Page) {
        self.page.set(page);
        focus_first_button();
    }

    pub fn close(self) {
        self.is_open.set(false);
        if let Some(dialog) = self.dialog.get_untracked() {
            dialog.close();
        }
    }
}

/// Once the page has followed.
fn focus_first_button() {
    queue_microtask(|| page::reveal("dialog[open] .tabs button"));
}
