//! Pauses when the player cannot be steering, and catches up with what happened meanwhile.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use crate::browser::{full_screen, page};
use crate::play::Command;
use crate::ui::state::{Controller, Inputs};

pub fn listen() {
    let controller: Controller = expect_context();
    window_event_listener(ev::pagehide, move |_| controller.send(Command::Pause));
    let _ = use_event_listener(document(), ev::visibilitychange, move |_| {
        if page::is_hidden() {
            controller.send(Command::Pause);
        } else {
            controller.catch_up();
        }
    });

    // A replay or the autopilot loses nothing by these, and plays on.
    let interrupt = move || {
        if controller.read(|session| session.play().is_steered_by_hand()) {
            controller.send(Command::Pause);
        }
    };
    window_event_listener(ev::blur, move |_| interrupt());
    window_event_listener(ev::gamepaddisconnected, move |_| interrupt());
    window_event_listener(ev::orientationchange, move |_| interrupt());
    // The Escape that leaves full screen never reaches the page, though it was meant to pause.
    let Inputs { is_full_screen, .. } = expect_context();
    let _ = use_event_listener(document(), ev::fullscreenchange, move |_| {
        is_full_screen.set(full_screen::is_on());
        interrupt();
    });
    // A tablet's split view or a folding screen changes shape without being turned.
    let was_wide = StoredValue::new(page::is_wide());
    window_event_listener(ev::resize, move |_| {
        if std::mem::replace(&mut *was_wide.write_value(), page::is_wide()) != page::is_wide() {
            interrupt();
        }
    });

    window_event_listener(ev::focus, move |_| controller.catch_up());
    window_event_listener(ev::storage, move |event| {
        // Clearing everything is the player's wish, and is let be.
        if event.key().is_some_and(|key| key.starts_with("snake.")) {
            controller.catch_up();
        }
    });
}
