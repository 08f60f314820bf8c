//! Gamepads. They send no events for presses, so they are polled, but only while one is connected.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_raf_fn::{UseRafFnOptions, use_raf_fn_with_options};

use crate::browser::gamepad;
use crate::play::Command;
use crate::play::input::Gamepads;
use crate::ui::state::Controller;

/// For the life of the page.
pub fn listen(send: Callback<Command>) {
    let controller: Controller = expect_context();
    let (is_connected, set_connected) = signal(gamepad::readings().iter().any(Option::is_some));
    window_event_listener(ev::gamepadconnected, move |_| set_connected.set(true));
    // A page in view hears a gamepad even while it plays another window's game.
    let is_elsewhere = StoredValue::new(false);
    window_event_listener(ev::blur, move |_| is_elsewhere.set_value(true));
    window_event_listener(ev::focus, move |_| is_elsewhere.set_value(false));

    let gamepads = StoredValue::new(Gamepads::default());
    let poll = move |_| {
        let readings = gamepad::readings();
        if readings.iter().all(Option::is_none) {
            set_connected.set(false);
        }
        let people = controller.read(|session| session.play().people());
        let commands = gamepads.write_value().follow(&readings, people);
        if !is_elsewhere.get_value() {
            commands.into_iter().for_each(|command| send.run(command));
        }
    };
    let polling = use_raf_fn_with_options(poll, UseRafFnOptions::default().immediate(false));
    Effect::new(move || if is_connected.get() { (polling.resume)() } else { (polling.pause)() });
}
