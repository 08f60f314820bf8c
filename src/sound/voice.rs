//! One source of sound, from its start to its end.

use crate::guide::{self, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Sawtooth,
    /// A band of it, about the voice's pitch.
    Noise,
}

/// It rises from silence and dies away to it, so that it cannot click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Voice {
    pub wave: Wave,
    pub hertz: f32,
    /// It begins at so many times its pitch, and slides there.
    pub scoop: Option<f32>,
    /// Its overtones fade above so many times its pitch.
    pub brightness: Option<f32>,
    /// From -1 on the left to 1 on the right.
    pub pan: Option<f32>,
    pub gain: f32,
    /// Seconds from now.
    pub start: f64,
    /// Seconds until it is at its loudest.
    pub attack: f64,
    pub seconds: f64,
}

impl Voice {
    pub const fn new(wave: Wave, hertz: f32, gain: f32, seconds: f64) -> Self {
        let (scoop, brightness, pan) = (None, None, None);
        Self { wave, hertz, scoop, brightness, pan, gain, start: 0.0, attack: 0.004, seconds }
    }

    pub const fn scoop(self, from: f32) -> Self {
        Self { scoop: Some(from), ..self }
    }

    pub const fn muffled(self, above: f32) -> Self {
        Self { brightness: Some(above), ..self }
    }

    pub const fn swelling(self, attack: f64) -> Self {
        Self { attack, ..self }
    }

    pub const fn later(self, seconds: f64) -> Self {
        Self { start: self.start + seconds, ..self }
    }

    pub fn louder(self, decibels: f32) -> Self {
        Self { gain: self.gain * 10_f32.powf(decibels / 20.0), ..self }
    }

    pub const fn higher(self, times: f32) -> Self {
        Self { hertz: self.hertz * times, ..self }
    }

    pub const fn end(&self) -> f64 {
        self.start + self.seconds
    }
}

impl From<&Tone> for Voice {
    fn from(tone: &Tone) -> Self {
        let (wave, gain) = match tone.wave {
            guide::Wave::Beacon => (Wave::Sine, 0.5),
            guide::Wave::Tick => (Wave::Square, 0.12),
            guide::Wave::Buzz => (Wave::Sawtooth, 0.2),
        };
        let voice = Self::new(wave, tone.hertz, gain, tone.seconds).later(tone.start);
        Self { pan: Some(tone.pan), attack: tone.seconds / 20.0, ..voice }
    }
}
