//! What went wrong with a link, a file or a save.

use leptos::prelude::*;
use snake::text::Text;

use super::button::Button;
use super::state::State;
use super::words::language;

/// An open menu hides the page from screen readers, so the alert moves into it.
#[component]
pub fn Alert(in_menu: bool) -> impl IntoView {
    let State { notices, is_menu_open, .. } = expect_context();
    move || {
        let messages: Vec<String> =
            notices.read().iter().map(|&notice| language().notice(notice)).collect();
        (!messages.is_empty() && is_menu_open.get() == in_menu).then(|| {
            let dismiss = move || notices.write().clear();
            view! {
                <div class="alert">
                    <p role="alert">{messages.join(" ")}</p>
                    <Button action="dismiss" label=Text::Dismiss icon="#icon-close" on_press=dismiss />
                </div>
            }
        })
    }
}
