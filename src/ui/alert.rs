//! What went wrong with a link, a file or a save.

use crate::play::Notice;
use crate::text::Text;
use leptos::prelude::*;

use super::built::Built;
use super::button::Button;
use super::live::{live, when};
use super::state::State;
use super::words::language;

/// An open menu hides the page from screen readers, so the alert moves into it.
#[component]
pub fn Alert(in_menu: bool) -> Built {
    let State { notices, is_menu_open, .. } = expect_context();
    let message = move || {
        let sentence = |&notice| Notice::message(notice, language());
        notices.read().iter().map(sentence).collect::<Vec<_>>().join(" ")
    };
    let dismiss = move || notices.write().clear();
    let alert = move || {
        view! {
            <div class="alert">
                <p role="alert">{live(message)}</p>
                <Button action="dismiss" label=Text::Dismiss icon="#icon-close" on_press=dismiss />
            </div>
        }
    };
    when(move || !notices.read().is_empty() && is_menu_open.get() == in_menu, alert)
}
