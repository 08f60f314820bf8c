//! What a note can be played on.

use strum::EnumString;

use super::pitch::Pitch;
use super::voice::Voice;
use super::voice::Wave::{Noise, Sawtooth, Sine, Square, Triangle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
#[rustfmt::skip]
pub enum Instrument {
    // These hold a pitch.
    Pluck, Marimba, Pan, Bell, Glass, Flute, Bass, Horn, Chip,

    // These slide to it.
    Bubble, Boing, Zap, Groan, Drum,

    // These are mostly noise.
    Knock, Crunch, Rubble, Whoosh, Brush,
}

impl Instrument {
    /// A voice for each layer: its wave, its pitch, its gain and its seconds.
    pub fn play(self, pitch: Pitch) -> Vec<Voice> {
        let hertz = pitch.hertz();
        let layer =
            |wave, times: f32, gain, seconds| Voice::new(wave, hertz * times, gain, seconds);
        match self {
            Self::Pluck => vec![layer(Triangle, 1.0, 1.0, 0.7)],
            Self::Marimba => vec![layer(Sine, 1.0, 0.9, 0.5), layer(Sine, 4.0, 0.2, 0.12)],
            Self::Pan => {
                vec![layer(Sine, 1.0, 0.7, 0.6), layer(Sine, 2.0, 0.45, 0.4).swelling(0.02)]
            }
            Self::Bell => vec![
                layer(Sine, 1.0, 0.65, 1.3),
                layer(Sine, 2.0, 0.25, 0.6),
                layer(Sine, 4.0, 0.08, 0.25),
            ],
            Self::Glass => vec![layer(Sine, 1.0, 0.75, 1.1)],
            Self::Flute => vec![layer(Triangle, 1.0, 0.7, 1.6).swelling(0.05)],
            // A phone's speaker has no bass, and gets by on the overtones.
            Self::Bass => vec![layer(Sawtooth, 1.0, 1.0, 1.0).muffled(4.0).swelling(0.01)],
            Self::Horn => vec![layer(Sawtooth, 1.0, 0.9, 1.1).muffled(3.0).swelling(0.03)],
            Self::Chip => vec![layer(Square, 1.0, 0.8, 0.3).muffled(3.0)],

            Self::Bubble => vec![layer(Sine, 1.0, 1.0, 0.16).scoop(0.6)],
            Self::Boing => vec![layer(Triangle, 1.0, 1.0, 0.45).scoop(0.4)],
            Self::Zap => vec![layer(Sawtooth, 1.0, 1.0, 0.22).scoop(2.5).muffled(4.0)],
            Self::Groan => {
                vec![layer(Sawtooth, 1.0, 0.9, 0.7).scoop(1.4).muffled(3.0).swelling(0.02)]
            }
            Self::Drum => vec![layer(Triangle, 1.0, 1.2, 0.24).scoop(2.2)],

            Self::Knock => vec![layer(Sine, 1.0, 1.0, 0.1), layer(Noise, 3.0, 1.5, 0.05)],
            Self::Crunch => vec![layer(Noise, 1.0, 1.6, 0.1)],
            Self::Rubble => vec![layer(Noise, 1.0, 3.0, 0.5).scoop(2.5)],
            Self::Whoosh => vec![layer(Noise, 1.0, 2.0, 0.6).scoop(0.25).swelling(0.09)],
            Self::Brush => vec![layer(Noise, 1.0, 0.7, 0.09)],
        }
    }
}
