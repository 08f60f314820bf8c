//! Page-wide events: keys, pointers, gamepads, interruptions, and the browser's own buttons.

mod gamepads;
mod interruptions;
mod keys;
mod navigation;
mod permissions;
mod pointers;

use leptos::prelude::*;

use crate::ui::state::{Controller, MenuState};

/// Adds the listeners, for the life of the page.
pub fn listen() {
    let controller: Controller = expect_context();
    let menu: MenuState = expect_context();
    let ask_again = permissions::ask_at_each_gesture();
    let send = Callback::new(move |command| {
        if !menu.is_open() {
            controller.send(command);
        }
    });
    keys::listen(send);
    pointers::listen(send);
    // A gamepad's press is a gesture that has no event.
    gamepads::listen(Callback::new(move |command| {
        ask_again.run(());
        send.run(command);
    }));
    interruptions::listen();
    navigation::listen();
}
