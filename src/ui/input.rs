//! Page-wide events: keys, swipes, gamepads, losing the player's attention, and other tabs.

use crate::play::{Command, Phase};
use crate::profile::PROFILE_KEY;
use leptos::prelude::*;

use super::controller::Controller;
use super::state::State;
use crate::browser::{address, gamepad, keys, listen, on_change_in_another_tab, page, swipes};

pub fn install(controller: Controller, state: State) {
    let send = move |command| {
        if !state.is_menu_open.get_untracked() {
            controller.send(command);
        }
    };
    keys::install(move || state.summary.read_untracked().phase == Phase::Ended, send);
    swipes::install(move |direction| send(Command::Steer(direction)));
    gamepad::install(send);

    page::on_hidden(move || controller.send(Command::Pause));
    // Nothing is lost by looking away from a replay or the autopilot, so those play on.
    on_window("blur", move || {
        if controller.read(|session| session.round().is_steered_by_hand()) {
            controller.send(Command::Pause);
        }
    });
    for gesture in ["pointerup", "keydown", "click"] {
        on_window(gesture, move || controller.wake_sound());
    }

    on_change_in_another_tab(move |key| {
        if key == PROFILE_KEY {
            controller.update(|session| session.store_mut().reconcile());
        }
    });
    on_window("hashchange", move || {
        state.forget_mistakes();
        state.close_menu();
        open_address(controller);
    });
}

pub fn open_address(controller: Controller) {
    controller.update(|session| session.open(&address::query(), &address::fragment()));
}

fn on_window(event: &str, handler: impl Fn() + 'static) {
    listen(&window(), event, Box::new(move |_| handler()));
}
