//! Page-wide events: keys, swipes, gamepads, losing the player's attention, and other tabs.

mod gamepads;
mod keys;
mod swipes;

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use super::controller::Controller;
use super::menu::MenuState;
use crate::browser::page;
use crate::play::Command;

/// Adds the listeners, for the life of the page.
pub fn listen() {
    let controller: Controller = expect_context();
    let menu: MenuState = expect_context();
    let send = Callback::new(move |command| {
        if !menu.is_open() {
            controller.send(command);
        }
    });
    keys::listen(send);
    swipes::listen(send);
    gamepads::listen(send);
    pause_when_away(controller);

    window_event_listener(ev::pointerup, move |_| controller.wake_sound());
    window_event_listener(ev::keydown, move |_| controller.wake_sound());
    window_event_listener(ev::click, move |_| controller.wake_sound());

    window_event_listener(ev::hashchange, move |_| controller.open_address());
    window_event_listener(ev::focus, move |_| controller.catch_up());
    window_event_listener(ev::storage, move |event| {
        // Clearing everything is the player's wish, and is let be.
        if event.key().is_some_and(|key| key.starts_with("snake.")) {
            controller.catch_up();
        }
    });
}

fn pause_when_away(controller: Controller) {
    window_event_listener(ev::pagehide, move |_| controller.send(Command::Pause));
    let _ = use_event_listener(document(), ev::visibilitychange, move |_| {
        if page::is_hidden() {
            controller.send(Command::Pause);
        } else {
            controller.catch_up();
        }
    });
    // Nothing is lost by looking away from a replay or the autopilot, so those play on.
    window_event_listener(ev::blur, move |_| {
        if controller.read(|session| session.round().is_steered_by_hand()) {
            controller.send(Command::Pause);
        }
    });
}
