//! A buzz for each cue, on the phones that can.

use crate::play::Cue;
use leptos::prelude::window;

use super::call;

pub fn buzz(cue: Cue) {
    let ms: u8 = match cue {
        Cue::Ate => 12,
        Cue::Bonus(_) | Cue::Level(_) | Cue::NewBest => 30,
        Cue::Died | Cue::Won => 150,
    };
    let _ = call(&window().navigator(), "vibrate", &[ms.into()]);
}
