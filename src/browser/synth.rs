//! Turns voices into Web Audio nodes. It works alike on the speakers' context and on one that only renders.

use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioNode, AudioParam, AudioScheduledSourceNode, BaseAudioContext,
    BiquadFilterNode, BiquadFilterType, OscillatorType,
};

use crate::engine::Random;
use crate::sound::{Voice, Wave};

/// A voice stops once it has died away to this share of its gain.
const SILENCE: f32 = 0.001;
/// The share of a voice's time that its slide takes.
const SLIDE: f64 = 0.18;
const NOISE_SECONDS: f64 = 0.5;
const NOISE_NARROWNESS: f32 = 1.5;

pub struct Synth {
    context: BaseAudioContext,
    noise: AudioBuffer,
}

impl Synth {
    pub fn new(context: &BaseAudioContext) -> Result<Self, JsValue> {
        let length = (f64::from(context.sample_rate()) * NOISE_SECONDS) as u32;
        let mut random = Random::new(0);
        let samples: Vec<f32> =
            (0..length).map(|_| f32::from(random.below(2001)) / 1000.0 - 1.0).collect();
        let noise = context.create_buffer(1, length, context.sample_rate())?;
        noise.copy_to_channel(&samples, 0)?;
        // The first oscillator of a shape builds its tables, which takes too long for mid-game.
        for shape in [OscillatorType::Triangle, OscillatorType::Square, OscillatorType::Sawtooth] {
            context.create_oscillator()?.set_type(shape);
        }
        Ok(Self { context: context.clone(), noise })
    }

    /// Their starts count from `at`, on the context's clock.
    pub fn play(&self, voices: &[Voice], at: f64, output: &AudioNode) -> Result<(), JsValue> {
        voices.iter().try_for_each(|voice| self.sound(&voice.later(at), output))
    }

    fn sound(&self, voice: &Voice, output: &AudioNode) -> Result<(), JsValue> {
        let amplifier = self.context.create_gain()?;
        let gain = amplifier.gain();
        // Otherwise a source that starts between two samples has its first at full strength.
        gain.set_value(0.0);
        gain.set_value_at_time(0.0, voice.start)?;
        gain.linear_ramp_to_value_at_time(voice.gain, voice.start + voice.attack)?;
        gain.exponential_ramp_to_value_at_time(voice.gain * SILENCE, voice.end())?;
        if let Some(pan) = voice.pan {
            let panner = self.context.create_stereo_panner()?;
            panner.pan().set_value(pan);
            amplifier.connect_with_audio_node(&panner)?.connect_with_audio_node(output)?;
        } else {
            amplifier.connect_with_audio_node(output)?;
        }
        let source = match voice.wave {
            Wave::Sine => self.tone(voice, OscillatorType::Sine, &amplifier),
            Wave::Triangle => self.tone(voice, OscillatorType::Triangle, &amplifier),
            Wave::Square => self.tone(voice, OscillatorType::Square, &amplifier),
            Wave::Sawtooth => self.tone(voice, OscillatorType::Sawtooth, &amplifier),
            Wave::Noise => self.noise(voice, &amplifier),
        }?;
        source.stop_with_when(voice.end())
    }

    fn tone(
        &self,
        voice: &Voice,
        shape: OscillatorType,
        output: &AudioNode,
    ) -> Result<AudioScheduledSourceNode, JsValue> {
        let oscillator = self.context.create_oscillator()?;
        oscillator.set_type(shape);
        tune(&oscillator.frequency(), voice)?;
        if let Some(brightness) = voice.brightness {
            let filter = self.filter(BiquadFilterType::Lowpass, output)?;
            filter.frequency().set_value(voice.hertz * brightness);
            oscillator.connect_with_audio_node(&filter)?;
        } else {
            oscillator.connect_with_audio_node(output)?;
        }
        oscillator.start_with_when(voice.start)?;
        Ok(oscillator.into())
    }

    fn noise(
        &self,
        voice: &Voice,
        output: &AudioNode,
    ) -> Result<AudioScheduledSourceNode, JsValue> {
        let filter = self.filter(BiquadFilterType::Bandpass, output)?;
        filter.q().set_value(NOISE_NARROWNESS);
        tune(&filter.frequency(), voice)?;
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&self.noise));
        source.set_loop(true);
        source.connect_with_audio_node(&filter)?;
        // From a different place each time, so that no two crunches are alike.
        source.start_with_when_and_grain_offset(voice.start, voice.start % NOISE_SECONDS)?;
        Ok(source.into())
    }

    fn filter(
        &self,
        kind: BiquadFilterType,
        output: &AudioNode,
    ) -> Result<BiquadFilterNode, JsValue> {
        let filter = self.context.create_biquad_filter()?;
        filter.set_type(kind);
        filter.connect_with_audio_node(output)?;
        Ok(filter)
    }
}

fn tune(frequency: &AudioParam, voice: &Voice) -> Result<(), JsValue> {
    frequency.set_value(voice.hertz);
    if let Some(scoop) = voice.scoop {
        frequency.set_value_at_time(voice.hertz * scoop, voice.start)?;
        frequency
            .exponential_ramp_to_value_at_time(voice.hertz, voice.start + voice.seconds * SLIDE)?;
    }
    Ok(())
}
