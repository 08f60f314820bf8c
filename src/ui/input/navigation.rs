//! A link pasted into the open page, and Back, which closes the menu or the editor before it leaves.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::{address, history};
use crate::play::Session;
use crate::ui::controller::Controller;
use crate::ui::hooks::use_session;
use crate::ui::menu::MenuState;

pub fn listen() {
    let controller: Controller = expect_context();
    let menu: MenuState = expect_context();
    let is_editing = use_session(Session::is_editing);
    Effect::new(move || {
        if menu.is_open() || is_editing.get() {
            history::add_spare_entry();
        }
    });
    window_event_listener(ev::popstate, move |_| {
        if history::take_return_from_spare_entry() {
            // This entry still has the address of the time when the menu opened.
            controller.show_address();
            if is_editing.get() {
                controller.close_editor();
            } else if !menu.is_open() {
                history::go_back();
            }
        }
        menu.close();
    });
    window_event_listener(ev::hashchange, move |event| {
        if event.new_url() == address::whole() {
            controller.open_address();
        }
    });
}
