//! Sound and a screen that stays on. A browser may refuse either, or take it back, and then grant it
//! at the next gesture.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::WakeLock;
use crate::play::State;
use crate::ui::state::{Controller, use_summary};

/// Returns the way to ask at a gesture that has no event.
pub fn ask_at_each_gesture() -> Callback<()> {
    let controller: Controller = expect_context();
    let summary = use_summary();
    let is_running = Memo::new(move |_| summary.read().state == State::Running);
    let lock = StoredValue::new_local(None);
    Effect::new(move || lock.set_value(is_running.get().then(WakeLock::request)));

    let ask = move || {
        controller.with_audio(|audio, session| audio.allow(session));
        if let Some(lock) = lock.write_value().as_mut().filter(|lock| lock.was_refused()) {
            *lock = WakeLock::request();
        }
    };
    // Browsers differ on which of these is a gesture.
    window_event_listener(ev::mousedown, move |_| ask());
    window_event_listener(ev::pointerup, move |_| ask());
    window_event_listener(ev::touchend, move |_| ask());
    window_event_listener(ev::keydown, move |_| ask());
    window_event_listener(ev::click, move |_| ask());
    Callback::new(move |()| ask())
}
