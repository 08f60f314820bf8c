//! Page-wide events: keys, pointers, interruptions, and the browser's own buttons.

mod interruptions;
mod keys;
mod navigation;
mod permissions;
mod pointers;

use leptos::prelude::*;

use crate::play::Command;
use crate::ui::state::{Controller, MenuState};

/// Adds the listeners, for the life of the page. Returns where a gamepad's presses go.
pub fn listen() -> Callback<Command> {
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
    interruptions::listen();
    navigation::listen();
    // Such a press is a gesture that has no event.
    Callback::new(move |command| {
        ask_again.run(());
        send.run(command);
    })
}
