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
use crate::profile::PROFILE_KEY;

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
    window_event_listener(ev::storage, move |event| {
        // A removal is the player's wish, and is let be.
        if event.key().as_deref() == Some(PROFILE_KEY) && event.new_value().is_some() {
            controller.update(|session| session.store_mut().reconcile());
        }
    });
}

fn pause_when_away(controller: Controller) {
    window_event_listener(ev::pagehide, move |_| controller.send(Command::Pause));
    let _ = use_event_listener(document(), ev::visibilitychange, move |_| {
        if page::is_hidden() {
            controller.send(Command::Pause);
        }
    });
    // Nothing is lost by looking away from a replay or the autopilot, so those play on.
    window_event_listener(ev::blur, move |_| {
        if controller.read(|session| session.round().is_steered_by_hand()) {
            controller.send(Command::Pause);
        }
    });
}
