//! A buzz for the events that earn one, on the phones that can.

use wasm_bindgen::prelude::*;

use crate::engine::GameEvent;
use crate::play::PlayEvent;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn vibrate(ms: u32) -> Result<(), JsValue>;
}

pub fn buzz(event: PlayEvent) {
    let ms = match event {
        PlayEvent::Game(GameEvent::Ate) => 12,
        PlayEvent::Game(GameEvent::Bonus(_) | GameEvent::Level(_)) | PlayEvent::NewBest => 30,
        PlayEvent::Game(GameEvent::Died(_) | GameEvent::Won) => 150,
        _ => return,
    };
    let _ = vibrate(ms);
}
