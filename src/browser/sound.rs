//! Short synthesized sounds: nothing to download.

use super::promise::outcome;
use crate::engine::GameEvent;
use crate::guide::{Tone, Wave};
use crate::play::PlayEvent;
use js_sys::Reflect;
use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorNode, OscillatorType};

const SILENCE: f32 = 0.001;

struct Tune {
    hertz: &'static [u16],
    note_seconds: f64,
    delay_seconds: f64,
}

impl Tune {
    /// Each note rings on through the next.
    fn tones(&self) -> Vec<Tone> {
        let tone = |(place, &hertz): (u8, &u16)| Tone {
            wave: Wave::Note,
            hertz: hertz.into(),
            pan: 0.0,
            start: self.delay_seconds + self.note_seconds * f64::from(place),
            seconds: self.note_seconds * 2.0,
        };
        (0..).zip(self.hertz).map(tone).collect()
    }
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
pub struct Speaker {
    context: Option<AudioContext>,
    insists: bool,
}

impl Speaker {
    /// Call on every gesture: only then may sound start, or come back after another app took it.
    pub fn wake(&mut self) {
        if self.context.as_ref().is_none_or(|context| context.state() == AudioContextState::Closed)
        {
            self.context = AudioContext::new().ok();
            // The first oscillator builds its wave's tables, which takes too long for mid-game.
            let _ =
                self.context.as_ref().map(|context| oscillator(context, OscillatorType::Triangle));
        }
        if let Some(context) = &self.context
            && context.state() != AudioContextState::Running
        {
            let resumed = outcome(context.resume());
            spawn_local(async { drop(resumed.await) });
        }
    }

    /// An iPhone's silent switch mutes a page's sound, unless the page says that it is playing media.
    pub fn insist(&mut self, insists: bool) {
        if std::mem::replace(&mut self.insists, insists) != insists {
            let kind = if insists { "playback" } else { "auto" };
            let session = Reflect::get(&window().navigator(), &"audioSession".into());
            let _ =
                session.and_then(|session| Reflect::set(&session, &"type".into(), &kind.into()));
        }
    }

    pub fn play(&self, event: PlayEvent, eaten: u32) {
        if let Some(tune) = tune(event, eaten) {
            self.sound(&tune.tones());
        }
    }

    pub fn sound(&self, tones: &[Tone]) {
        // Notes given to a sleeping context would all sound at once when it woke.
        if let Some(context) =
            self.context.as_ref().filter(|it| it.state() == AudioContextState::Running)
        {
            let now = context.current_time();
            let _ = tones.iter().try_for_each(|tone| schedule(context, tone, now));
        }
    }
}

fn oscillator(context: &AudioContext, shape: OscillatorType) -> Result<OscillatorNode, JsValue> {
    let oscillator = context.create_oscillator()?;
    oscillator.set_type(shape);
    Ok(oscillator)
}

fn schedule(context: &AudioContext, tone: &Tone, now: f64) -> Result<(), JsValue> {
    let (shape, volume) = match tone.wave {
        Wave::Note => (OscillatorType::Triangle, 0.16),
        Wave::Beacon => (OscillatorType::Sine, 0.5),
        Wave::Tick => (OscillatorType::Square, 0.12),
        Wave::Buzz => (OscillatorType::Sawtooth, 0.2),
    };
    let (start, end) = (now + tone.start, now + tone.start + tone.seconds);
    let (oscillator, amplifier) = (oscillator(context, shape)?, context.create_gain()?);
    oscillator.frequency().set_value(tone.hertz);
    amplifier.gain().set_value_at_time(volume, start)?;
    amplifier.gain().exponential_ramp_to_value_at_time(SILENCE, end)?;
    let mut output = oscillator.connect_with_audio_node(&amplifier)?;
    if tone.wave != Wave::Note {
        let panner = context.create_stereo_panner()?;
        panner.pan().set_value(tone.pan);
        output = output.connect_with_audio_node(&panner)?;
    }
    output.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
