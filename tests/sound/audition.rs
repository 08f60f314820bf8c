//! Renders each of the game's sounds with its own synthesizer, for `measure.js`.

use js_sys::{Array, Promise};
use snake::audition::{Synth, entries};
use wasm_bindgen::prelude::*;
use web_sys::OfflineAudioContext;

const SAMPLE_RATE: f32 = 48_000.0;
/// Of silence on each side. It is no whole number of samples, as a real start is not.
const MARGIN: f64 = 0.050_01;

/// Each one's kind, name and scale.
#[wasm_bindgen]
pub fn catalogue() -> Array {
    let row = |kind: &str, name: String, scale: Option<Vec<u8>>| {
        Array::of3(&kind.into(), &name.into(), &scale.into())
    };
    entries().into_iter().map(|entry| row(entry.kind, entry.name, entry.scale)).collect()
}

/// Promises an `AudioBuffer`.
#[wasm_bindgen]
pub fn render(name: &str) -> Result<Promise, JsValue> {
    let entry = entries().into_iter().find(|entry| entry.name == name).ok_or("no such sound")?;
    let seconds = entry.voices.iter().map(|voice| voice.end()).fold(0.0, f64::max) + 2.0 * MARGIN;
    let length = (seconds * f64::from(SAMPLE_RATE)) as u32;
    let context = OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(
        1,
        length,
        SAMPLE_RATE,
    )?;
    Synth::new(&context)?.play(&entry.voices, MARGIN, &context.destination())?;
    context.start_rendering()
}
