//! Gamepads. They send no events for presses, so they are polled, but only while one is connected.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_raf_fn::{UseRafFnOptions, use_raf_fn_with_options};

use crate::browser::gamepad;
use crate::play::Command;

pub fn listen(send: Callback<Command>) {
    let (is_connected, set_connected) = signal(!gamepad::connected().is_empty());
    window_event_listener(ev::gamepadconnected, move |_| set_connected.set(true));

    let held = StoredValue::new(Vec::new());
    let poll = move |_| {
        let gamepads = gamepad::connected();
        if gamepads.is_empty() {
            set_connected.set(false);
        }
        let (before, mut now) = (held.get_value(), Vec::new());
        for command in gamepads.iter().flat_map(|gamepad| gamepad::held(gamepad, &before)) {
            if !before.contains(&command) && !now.contains(&command) {
                send.run(command);
            }
            now.push(command);
        }
        held.set_value(now);
    };
    let polling = use_raf_fn_with_options(poll, UseRafFnOptions::default().immediate(false));
    Effect::new(move || if is_connected.get() { (polling.resume)() } else { (polling.pause)() });
}
