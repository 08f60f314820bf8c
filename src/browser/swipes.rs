//! Swipes, from anywhere on the page that is not a control.

use crate::Direction;
use crate::play::Swipe;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use super::js::{get, within};

pub fn install(steer: impl Fn(Direction) + 'static) {
    let mut fingers: Vec<(i32, Swipe)> = Vec::new();
    let follow = move |event: Event| {
        let event: PointerEvent = event.unchecked_into();
        let id = event.pointer_id();
        let coordinate = |name| get(&event, name).as_f64().unwrap_or_default() as i32;
        let at = (coordinate("clientX"), coordinate("clientY"));
        if event.type_() == "pointermove" {
            let finger = fingers.iter_mut().find(|(finger, _)| *finger == id);
            if let Some(direction) = finger.and_then(|(_, swipe)| swipe.follow(at)) {
                steer(direction);
            }
            return;
        }
        fingers.retain(|(finger, _)| *finger != id);
        let is_on_a_control = || within(&event, "button, input, label, dialog").is_some();
        if event.type_() == "pointerdown" && event.button() == 0 && !is_on_a_control() {
            fingers.push((id, Swipe::begin(at)));
        }
    };
    let follow = wasm_bindgen::closure::Closure::<dyn FnMut(Event)>::new(follow).into_js_value();
    for event in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        let _ = window().add_event_listener_with_callback(event, follow.unchecked_ref());
    }
}
