//! The dialog and its tabs. The browser holds the focus inside it, and gives it back.

use leptos::either::Either;
use leptos::ev::Event;
use leptos::prelude::*;

use crate::text::Text;
use crate::ui::parts::{Button, LiveRegion, MenuAlert, Waiting};
use crate::ui::state::{Arrivals, MenuState, Page};
use crate::ui::words::{say, text};

const TABS: [(&str, Page); 3] =
    [("game", Page::Home), ("records", Page::Records), ("settings", Page::Settings)];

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
    let (page, is_on_a_tab) =
        (menu.page.follow(|&it| it), menu.page.follow(|it| it.parent().is_none()));
    let top = move || match is_on_a_tab.get() {
        true => Either::Left(TABS.map(|(action, page)| view! { <Tab action page /> })),
        false => Either::Right(view! {
            <Button
                action="back"
                label=Text::Back
                icon="#icon-arrow"
                on_press=move || menu.turn_to(page.get().parent().unwrap_or_default())
            />
            <h2 {..text(move || page.get().title())}></h2>
        }),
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
                {top}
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
fn Tab(action: &'static str, page: Page) -> impl IntoView {
    let menu: MenuState = expect_context();
    let (label, pressed) = (page.title(), menu.page.follow(move |&shown| shown == page));
    view! { <Button action label class="tab" pressed on_press=move || menu.page.set(page) /> }
}
