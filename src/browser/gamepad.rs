//! The gamepads, as they are at this moment.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use crate::play::input::Reading;

/// One for each slot, which may be empty.
pub fn readings() -> Vec<Option<Reading>> {
    let slots = window().navigator().get_gamepads().unwrap_or_default();
    slots.iter().map(|slot| slot.is_object().then(|| read(slot.unchecked_ref()))).collect()
}

fn read(gamepad: &Gamepad) -> Reading {
    let (buttons, axes) = (gamepad.buttons(), gamepad.axes());
    let buttons = buttons
        .iter()
        .map(|button| button.is_object() && button.unchecked_ref::<GamepadButton>().pressed());
    let mapping = js_sys::Reflect::get(gamepad, &"mapping".into());
    Reading {
        is_standard: !mapping.is_ok_and(|mapping| mapping == ""),
        buttons: buttons.collect(),
        axes: axes.iter().map(|axis| axis.as_f64().unwrap_or_default()).collect(),
    }
}
