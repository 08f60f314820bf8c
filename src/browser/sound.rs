//! Short synthesized sounds: nothing to download.

use super::promise::outcome;
use crate::engine::GameEvent;
use crate::play::PlayEvent;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorNode, OscillatorType};

const VOLUME: f32 = 0.16;
const SILENCE: f32 = 0.001;

struct Tune {
    hertz: &'static [u16],
    note_seconds: f64,
    delay_seconds: f64,
}

/// A pentatonic scale. Each meal sounds two notes of it, a step higher than the last meal's.
const SCALE: [u16; 11] = [392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319, 1568];

fn tune(event: PlayEvent, eaten: u32) -> Option<Tune> {
    let rung = eaten.saturating_sub(1) as usize % (SCALE.len() - 1);
    // Those that come with a food wait for its sound.
    let (hertz, note_seconds, delay_seconds): (&[u16], _, _) = match event {
        PlayEvent::Game(GameEvent::Ate(_)) => (&SCALE[rung..rung + 2], 0.05, 0.0),
        PlayEvent::Game(GameEvent::Bonus(_)) => (&[988, 1319, 1760], 0.06, 0.0),
        PlayEvent::Game(GameEvent::Level(_)) => (&[659, 784, 1047], 0.07, 0.12),
        PlayEvent::Game(GameEvent::Cue(cue)) => (cue.notes, 0.06, 0.05),
        PlayEvent::Count(0) => (&[880], 0.12, 0.0),
        PlayEvent::Count(_) => (&[440], 0.07, 0.0),
        PlayEvent::Game(GameEvent::Crashed(_)) => (&[196, 147], 0.06, 0.0),
        PlayEvent::Game(GameEvent::RoundOver { is_won: true }) => (&[523, 659, 1047], 0.1, 0.2),
        PlayEvent::NewBest => (&[784, 988, 1175, 1568], 0.08, 0.12),
        PlayEvent::Game(GameEvent::Died(_)) => (&[294, 220, 147], 0.12, 0.0),
        PlayEvent::Game(GameEvent::Won) => (&[523, 659, 784, 1047, 784, 1047, 1319], 0.11, 0.12),
        _ => return None,
    };
    Some(Tune { hertz, note_seconds, delay_seconds })
}

#[derive(Default)]
pub struct Speaker(Option<AudioContext>);

impl Speaker {
    /// Call on every gesture: only then may sound start, or come back after another app took it.
    pub fn wake(&mut self) {
        if self.0.as_ref().is_none_or(|context| context.state() == AudioContextState::Closed) {
            self.0 = AudioContext::new().ok();
            // The first oscillator builds its wave's tables, which takes too long for mid-game.
            let _ = self.0.as_ref().map(oscillator);
        }
        if let Some(context) = &self.0
            && context.state() != AudioContextState::Running
        {
            let resumed = outcome(context.resume());
            spawn_local(async { drop(resumed.await) });
        }
    }

    pub fn play(&self, event: PlayEvent, eaten: u32) {
        // Notes given to a sleeping context would all sound at once when it woke.
        if let Some(context) = &self.0
            && context.state() == AudioContextState::Running
            && let Some(tune) = tune(event, eaten)
        {
            let _ = schedule(context, &tune);
        }
    }
}

fn oscillator(context: &AudioContext) -> Result<OscillatorNode, JsValue> {
    let oscillator = context.create_oscillator()?;
    oscillator.set_type(OscillatorType::Triangle);
    Ok(oscillator)
}

fn schedule(context: &AudioContext, tune: &Tune) -> Result<(), JsValue> {
    let mut start = context.current_time() + tune.delay_seconds;
    for &hertz in tune.hertz {
        let end = start + tune.note_seconds * 2.0;
        let (oscillator, amplifier) = (oscillator(context)?, context.create_gain()?);
        oscillator.frequency().set_value(hertz.into());
        amplifier.gain().set_value_at_time(VOLUME, start)?;
        amplifier.gain().exponential_ramp_to_value_at_time(SILENCE, end)?;
        oscillator.connect_with_audio_node(&amplifier)?;
        amplifier.connect_with_audio_node(&context.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(end)?;
        start += tune.note_seconds;
    }
    Ok(())
}
