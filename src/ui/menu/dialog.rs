//! The dialog and its tabs. The browser holds the focus inside it, and gives it back.

use leptos::html::Dialog;
use leptos::prelude::*;
use snake::text::Text;

use super::draft::Draft;
use super::game::GamePage;
use super::records::RecordsPage;
use super::settings::SettingsPage;
use crate::browser::{call, page};
use crate::ui::alert::Alert;
use crate::ui::button::Button;
use crate::ui::controller::Controller;
use crate::ui::state::State;
use crate::ui::words::say;

#[component]
pub fn Menu() -> impl IntoView {
    let state: State = expect_context();
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move || {
        if let Some(dialog) = dialog.get().filter(|_| state.is_menu_open.get()) {
            if call(&dialog, "showModal", &[]).is_err() {
                dialog.set_open(true);
            }
            page::tell("dialog .tab", "focus");
        }
    });
    let closed = move |_| {
        // The event comes late, by when the menu may be open again.
        if dialog.get_untracked().is_some_and(|dialog| !dialog.open()) {
            state.is_menu_open.set(false);
        }
    };
    view! {
        <dialog node_ref=dialog class="menu" aria-label=say(Text::Menu) on:close=closed>
            <Show when=move || state.is_menu_open.get()>
                <Pages />
            </Show>
        </dialog>
    }
}

#[component]
fn Pages() -> impl IntoView {
    let controller: Controller = expect_context();
    let draft = Draft::of(&controller.read(|session| session.menu_plan()));
    let current = RwSignal::new(Text::Game);
    let tab = move |name: Text| {
        view! {
            <button
                type="button"
                class="tab"
                aria-current=move || if current.get() == name { "page" } else { "false" }
                on:click=move |_| current.set(name)
            >
                {say(name)}
            </button>
        }
    };
    let page = move || match current.get() {
        Text::Records => view! { <RecordsPage /> }.into_any(),
        Text::Settings => view! { <SettingsPage /> }.into_any(),
        _ => view! { <GamePage draft /> }.into_any(),
    };
    let close = || page::tell("dialog", "close");
    view! {
        <div class="tabs">
            {[Text::Game, Text::Records, Text::Settings].map(tab)}
            <Button action="close" label=Text::Close icon="#icon-close" on_press=close />
        </div>
        <Alert in_menu=true />
        {page}
    }
}
