//! A buzz for each event, on the phones that can.

use crate::engine::GameEvent;
use crate::play::PlayEvent;
use leptos::prelude::window;

use super::call;

pub fn buzz(event: PlayEvent) {
    let ms: u8 = match event {
        PlayEvent::Game(GameEvent::Ate) => 12,
        PlayEvent::Game(GameEvent::Bonus(_))
        | PlayEvent::Game(GameEvent::Level(_))
        | PlayEvent::NewBest => 30,
        PlayEvent::Game(GameEvent::Died(_)) | PlayEvent::Game(GameEvent::Won) => 150,
        _ => return,
    };
    let _ = call(&window().navigator(), "vibrate", &[ms.into()]);
}
