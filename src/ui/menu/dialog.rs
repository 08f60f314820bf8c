//! The dialog and its tabs. The browser holds the focus inside it, and gives it back.

use leptos::either::EitherOf7;
use leptos::ev::Event;
use leptos::prelude::*;

use super::custom::CustomPage;
use super::gallery::Gallery;
use super::journey::JourneyPage;
use super::mixer::{MixerPage, mixer_form};
use super::puzzles::PuzzlesPage;
use super::records::RecordsPage;
use super::settings::SettingsPage;
use crate::play::Session;
use crate::text::Text;
use crate::ui::form::GameForm;
use crate::ui::parts::{Button, LiveRegion, MenuAlert, UnsavedWarning};
use crate::ui::reactive::text;
use crate::ui::state::{Controller, MenuState, Page, say, use_language};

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
    let is_open = menu.is_open.follow(|&is_open| is_open);
    let confirmation = menu.imported.follow(move |imported| {
        imported.as_ref().map(|(report, before)| report.describe(language.get(), *before))
    });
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
            <p class="confirmation" role="status" {..text(move || confirmation.get().unwrap_or_default())}></p>
            <Show when=move || is_open.get()>
                <LiveRegion class="spoken" begins_empty=true />
                <UnsavedWarning />
                <Pages />
            </Show>
        </dialog>
    }
}

#[component]
fn Tab(action: &'static str, label: Text, page: Page) -> impl IntoView {
    let menu: MenuState = expect_context();
    let pressed = menu.page.follow(move |&shown| {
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
    let page =
        menu.page.follow(move |&page| (page, (page != Page::Settings).then(|| language.get())));
    // Made here, so that they survive a look at another page.
    let choice = controller.read(Session::menu_choice);
    let (form, mix) = (GameForm::new(&choice), mixer_form(choice.params.twists));
    let shown = move || match page.get().0 {
        Page::Game => EitherOf7::A(view! { <Gallery /> }),
        Page::Custom => EitherOf7::D(view! { <CustomPage form /> }),
        Page::Mixer => EitherOf7::E(view! { <MixerPage form=mix /> }),
        Page::Journey => EitherOf7::F(view! { <JourneyPage /> }),
        Page::Puzzles => EitherOf7::G(view! { <PuzzlesPage /> }),
        Page::Records => EitherOf7::B(view! { <RecordsPage /> }),
        Page::Settings => EitherOf7::C(view! { <SettingsPage /> }),
    };
    shown.into_any()
}
