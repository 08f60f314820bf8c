//! The dialog and its tabs. The browser holds the focus inside it, and gives it back.

use leptos::ev::Event;
use leptos::prelude::*;

use crate::text::Text;
use crate::ui::parts::{Button, LiveRegion, MenuAlert, Waiting};
use crate::ui::state::{Arrivals, MenuState, Page};
use crate::ui::words::{say, text};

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
    let is_open = menu.is_open.follow(|&is_open| is_open);
    let confirmation = menu.imported.follow(Clone::clone);
    let Arrivals { menu: view, .. } = expect_context();
    let has_come = view.follow(Option::is_some);
    let pages = move || has_come.get().then(|| view.peek(|&it| it).map(|view| view()));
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
                    label=Text::Close
                    icon="#icon-close"
                    on_press=move || menu.close()
                />
            </div>
            <MenuAlert />
            <p class="confirmation" role="status" {..text(move || confirmation.get())}></p>
            <Show when=move || is_open.get()>
                <LiveRegion class="spoken" begins_empty=true />

                <Waiting class="pill" is_in_menu=true />
                {pages}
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
    view! { <Button action label class="tab" pressed on_press=move || menu.page.set(page) /> }
}
