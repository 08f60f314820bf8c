//! The device's sound. It is switched off between games, since even a silent context keeps a thread busy.

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState, ConstantSourceNode, GainNode};

use super::host::now;
use super::promise::let_be;
use super::synth::Synth;
use crate::sound::{Beats, Voice};

/// The audio thread runs a little ahead. A voice that it finds already begun would click.
const LEAD: f64 = 0.015;
/// Steps come a little early or late, and the music keeps its own time within so many seconds.
const SLACK: f64 = 0.025;
const FADE: f64 = 0.15;
/// Voices that wait for longer than this for a context to wake would all sound at once when it did.
const WAKING_MS: f64 = 300.0;

#[derive(Default)]
pub struct Speaker {
    output: Option<Output>,
    has_had_gesture: bool,
    is_wanted: bool,
    insists: bool,
}

impl Speaker {
    /// Call on every gesture: only then may sound start, or come back after another app took it.
    pub fn allow(&mut self) {
        self.has_had_gesture = true;
        let is_running = |it: &Output| it.context.state() == AudioContextState::Running;
        if self.is_wanted && !self.output.as_ref().is_some_and(is_running) {
            self.switch_on();
        }
    }

    pub fn wake(&mut self) {
        if !std::mem::replace(&mut self.is_wanted, true) && self.has_had_gesture {
            self.switch_on();
        }
    }

    /// Once all that is sounding has died away.
    pub fn sleep(&mut self) {
        if let (true, Some(output)) = (std::mem::take(&mut self.is_wanted), &mut self.output) {
            let end = output.sounds_until.max(output.context.current_time() + FADE);
            output.bedtime = Bedtime::at(end, &output.context).ok();
        }
    }

    fn switch_on(&mut self) {
        self.output.take_if(|output| output.context.state() == AudioContextState::Closed);
        self.output = self.output.take().or_else(|| Output::new().ok());
        if let Some(output) = &mut self.output {
            (output.bedtime, output.woken_at) = (None, now());
            let_be(output.context.resume());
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

    pub fn play(&mut self, voices: &[Voice]) {
        if !voices.is_empty() {
            self.wake();
            let _ = self.listening().map(|output| output.play(voices));
        }
    }

    pub fn play_music(&mut self, beats: &Beats) {
        let _ = self.listening().map(|output| output.play_music(beats));
    }

    pub fn stop_music(&mut self) {
        if let Some(output) = &mut self.output
            && let Some(fader) = output.music.take()
        {
            let _ = fader.gain().set_target_at_time(0.0, output.context.current_time(), FADE / 7.0);
        }
    }

    fn listening(&mut self) -> Option<&mut Output> {
        self.output.as_mut().filter(|output| {
            output.context.state() == AudioContextState::Running
                || now() - output.woken_at < WAKING_MS
        })
    }
}

/// Times are on the context's clock, but for `woken_at`.
struct Output {
    context: AudioContext,
    synth: Synth,
    /// All of the music goes through it, so that notes which are still to come can be stopped too.
    music: Option<GainNode>,
    next_beat: f64,
    sounds_until: f64,
    woken_at: f64,
    bedtime: Option<Bedtime>,
}

impl Output {
    fn new() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let (synth, music, bedtime) = (Synth::new(&context)?, None, None);
        Ok(Self {
            context,
            synth,
            music,
            next_beat: 0.0,
            sounds_until: 0.0,
            woken_at: 0.0,
            bedtime,
        })
    }

    fn play(&mut self, voices: &[Voice]) -> Result<(), JsValue> {
        let at = self.context.current_time() + LEAD;
        self.sounds_until = voices.iter().map(|it| at + it.end()).fold(self.sounds_until, f64::max);
        self.synth.play(voices, at, &self.context.destination())
    }

    fn play_music(&mut self, beats: &Beats) -> Result<(), JsValue> {
        let ideal = self.context.current_time() + LEAD + SLACK;
        let at = if (self.next_beat - ideal).abs() <= SLACK { self.next_beat } else { ideal };
        self.next_beat = at + beats.seconds;
        let fader = match &self.music {
            Some(fader) => fader,
            None => {
                let fader = self.context.create_gain()?;
                fader.connect_with_audio_node(&self.context.destination())?;
                self.music.insert(fader)
            }
        };
        self.synth.play(&beats.voices, at, fader)
    }
}

/// Suspends a context at a time on its own clock, unless it is dropped first. It needs no timer.
struct Bedtime {
    silence: ConstantSourceNode,
    _on_ended: Closure<dyn Fn()>,
}

impl Bedtime {
    fn at(time: f64, context: &AudioContext) -> Result<Self, JsValue> {
        let (silence, sleeper) = (context.create_constant_source()?, context.clone());
        silence.offset().set_value(0.0);
        silence.connect_with_audio_node(&context.destination())?;
        silence.start()?;
        silence.stop_with_when(time)?;
        let on_ended = Closure::<dyn Fn()>::new(move || let_be(sleeper.suspend()));
        silence.set_onended(Some(on_ended.as_ref().unchecked_ref()));
        Ok(Self { silence, _on_ended: on_ended })
    }
}

impl Drop for Bedtime {
    fn drop(&mut self) {
        self.silence.set_onended(None);
    }
}
