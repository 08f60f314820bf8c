//! A buzz for the events that earn one, on the phones that can.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use crate::engine::{Effect, GameEvent};
use crate::play::PlayEvent;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn vibrate(ms: u32) -> Result<(), JsValue>;
}

pub fn is_available() -> bool {
    let navigator = window().navigator();
    // Firefox for Android has the function, and never vibrates.
    let is_firefox = navigator.user_agent().is_ok_and(|agent| agent.contains("Firefox/"));
    js_sys::Reflect::get(&navigator, &"vibrate".into()).is_ok_and(|it| it.is_function())
        && !is_firefox
}

pub fn buzz(event: PlayEvent) {
    let ms = match event {
        PlayEvent::Game(GameEvent::Ate(_)) => 12,
        PlayEvent::Game(GameEvent::Cue(cue)) if cue.effect != Effect::Neither => 30,
        PlayEvent::Game(GameEvent::Bonus(_) | GameEvent::Level(_)) | PlayEvent::NewBest => 30,
        PlayEvent::Game(GameEvent::Died(_) | GameEvent::Won | GameEvent::RoundOver { .. }) => 150,
        _ => return,
    };
    let _ = vibrate(ms);
}
