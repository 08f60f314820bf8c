//! The dialog and its tabs. The browser holds the focus inside it, and gives it back.

use crate::play::Session;
use crate::text::Text;
use leptos::prelude::*;
use web_sys::{Element, Event};

use super::draft::Draft;
use super::game::GamePage;
use super::records::RecordsPage;
use super::settings::SettingsPage;
use crate::ui::alert::Alert;
use crate::ui::built::{Built, IntoBuilt};
use crate::ui::button::Button;
use crate::ui::controller::Controller;
use crate::ui::live::{dynamic, live, when};
use crate::ui::state::State;
use crate::ui::words::say;

const PAGES: [(&str, Text); 3] =
    [("game", Text::Game), ("records", Text::Records), ("settings", Text::Settings)];

#[component]
pub fn Menu() -> Built {
    let state @ State { is_menu_open, .. } = expect_context();
    let controller: Controller = expect_context();
    let current = RwSignal::new(0_u32);
    let tab = move |(index, (action, label))| {
        let pressed = live(move || current.get() == index);
        view! { <Button action label class="tab" pressed on_press=move || current.set(index) /> }
    };
    let pages = move || {
        current.set(0);
        // Made here, so that it survives a look at another tab.
        let draft = Draft::of(&controller.read(Session::menu_plan));
        dynamic(move || {
            Some(match current.get() {
                0 => view! { <GamePage draft /> },
                1 => view! { <RecordsPage /> },
                _ => view! { <SettingsPage /> },
            })
        })
    };
    let close = move || state.close_menu();
    // Escape closes the dialog too. That event comes late, when the menu may be open again.
    let closed =
        move |event: Event| is_menu_open.set(event_target::<Element>(&event).has_attribute("open"));
    view! {
        <dialog class="menu" aria-label=say(Text::Menu) on:close=closed>
            <div class="tabs">
                {(0..).zip(PAGES).map(tab).collect_view()}
                <Button action="close" label=Text::Close icon="#icon-close" on_press=close />
            </div>
            <Alert in_menu=true />
            {when(move || is_menu_open.get(), pages)}
        </dialog>
    }
    .built()
}
