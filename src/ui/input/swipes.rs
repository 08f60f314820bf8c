//! Swipes, from anywhere on the page that is not a control.

use std::collections::HashMap;

use leptos::ev::{self, PointerEvent};
use leptos::prelude::*;

use crate::browser::page::closest;
use crate::play::{Command, Swipe};

pub fn listen(send: Callback<Command>) {
    let swipes = StoredValue::new(HashMap::new());
    let place = |event: &PointerEvent| (event.client_x(), event.client_y());
    let end = move |event: PointerEvent| _ = swipes.write_value().remove(&event.pointer_id());

    window_event_listener(ev::pointerdown, move |event| {
        if event.button() == 0 && closest(&event, "button, input, label, dialog").is_none() {
            swipes.write_value().insert(event.pointer_id(), Swipe::begin(place(&event)));
        } else {
            end(event);
        }
    });
    window_event_listener(ev::pointermove, move |event| {
        let turn = (swipes.write_value().get_mut(&event.pointer_id()))
            .and_then(|swipe| swipe.follow(place(&event)));
        if let Some(direction) = turn {
            send.run(Command::Steer(direction));
        }
    });
    window_event_listener(ev::pointerup, end);
    window_event_listener(ev::pointercancel, end);
}
