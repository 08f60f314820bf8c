//! The dialog and its tabs. The browser holds the focus inside it, and gives it back.

use leptos::either::EitherOf7;
use leptos::ev::Event;
use leptos::html::Dialog;
use leptos::prelude::*;

use super::custom::CustomPage;
use super::form::GameForm;
use super::gallery::Gallery;
use super::journey::JourneyPage;
use super::mixer::MixerPage;
use super::puzzles::PuzzlesPage;
use super::records::RecordsPage;
use super::settings::SettingsPage;
use crate::browser::page;
use crate::journey::Challenge;
use crate::play::Session;
use crate::profile::ImportReport;
use crate::text::{Language, Text};
use crate::ui::alert::MenuAlert;
use crate::ui::button::Button;
use crate::ui::controller::Controller;
use crate::ui::hooks::{owned_memo, say, use_language};
use crate::ui::keeping::UnsavedWarning;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Page {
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
    dialog: NodeRef<Dialog>,
    is_open: RwSignal<bool>,
    page: RwSignal<Page>,
    /// What the file just imported brought, and the language before it.
    pub(super) imported: RwSignal<Option<(ImportReport, Language)>>,
}

impl MenuState {
    pub fn is_open(self) -> bool {
        self.is_open.get()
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
    pub(super) fn turn_to(self, page: Page) {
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

#[component]
pub fn Menu() -> impl IntoView {
    let menu: MenuState = expect_context();
    // Escape and Back close the dialog too. `cancel` comes at once, but a browser may skip it.
    // `close` comes a frame late, when the menu may be open again.
    let on_cancel = move |event: Event| {
        // A file picker's `cancel` bubbles up here too.
        if event.target() == event.current_target() {
            menu.close();
        }
    };
    let on_close = move |_| menu.is_open.set(menu.dialog.get().is_some_and(|dialog| dialog.open()));
    let language = use_language();
    let confirmation = move || {
        let imported = menu.imported.get();
        imported
            .map_or_else(String::new, |(report, before)| report.describe(language.get(), before))
    };
    view! {
        <dialog
            node_ref=menu.dialog
            class="menu"
            aria-label=say(Text::Menu)
            on:cancel=on_cancel
            on:close=on_close
        >
            <div class="tabs">
                <Tab action="game" label=Text::Game page=Page::Game />
                <Tab action="records" label=Text::Records page=Page::Records />
                <Tab action="settings" label=Text::Settings page=Page::Settings />
                <Button
                    action="close"
                    label=say(Text::Close)
                    icon="#icon-close"
                    on_press=move || menu.close()
                />
            </div>
            <MenuAlert />
            <p class="confirmation" role="status" prop:textContent=confirmation></p>
            <Show when=move || menu.is_open()>
                <UnsavedWarning />
                <Pages />
            </Show>
        </dialog>
    }
}

#[component]
fn Tab(action: &'static str, label: Text, page: Page) -> impl IntoView {
    let menu: MenuState = expect_context();
    let pressed = Signal::derive(move || {
        let shown = menu.page.get();
        shown == page || page == Page::Game && !matches!(shown, Page::Records | Page::Settings)
    });
    view! { <Button action label=say(label) class="tab" pressed on_press=move || menu.page.set(page) /> }
}

#[component]
#[inline(never)]
fn Pages() -> AnyView {
    let controller: Controller = expect_context();
    let menu: MenuState = expect_context();
    let language = use_language();
    // The others are made afresh in a new language. Settings follows it, and so keeps the focus.
    let page = owned_memo(move || {
        let page = menu.page.get();
        (page, (page != Page::Settings).then(|| language.get()))
    });
    // Made here, so that it survives a look at another page.
    let form = GameForm::new(&controller.read(Session::menu_plan));
    let shown = move || match page.get().0 {
        Page::Game => EitherOf7::A(view! { <Gallery /> }),
        Page::Custom => EitherOf7::D(view! { <CustomPage form /> }),
        Page::Mixer => EitherOf7::E(view! { <MixerPage form /> }),
        Page::Journey => EitherOf7::F(view! { <JourneyPage /> }),
        Page::Puzzles => EitherOf7::G(view! { <PuzzlesPage /> }),
        Page::Records => EitherOf7::B(view! { <RecordsPage /> }),
        Page::Settings => EitherOf7::C(view! { <SettingsPage /> }),
    };
    shown.into_any()
}
