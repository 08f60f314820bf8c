//! Notes by name, and the scale that every effect keeps to.

/// C, D, E, G and A, in semitones above C. Every piece's scale has them, so no effect clashes with it.
pub const PENTATONIC: [u8; 5] = [0, 2, 4, 7, 9];

/// Semitones above C0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pitch(u8);

impl Pitch {
    const A4: Self = Self(57);

    /// Such as `F#4`.
    pub fn parse(name: &str) -> Option<Self> {
        let (class, octave) = name.split_at_checked(name.len().checked_sub(1)?)?;
        Some(Self(class_of(class)? + 12 * octave.parse::<u8>().ok()?))
    }

    /// Semitones above the C below it.
    pub const fn class(self) -> u8 {
        self.0 % 12
    }

    pub fn hertz(self) -> f32 {
        440.0 * ((f32::from(self.0) - f32::from(Self::A4.0)) / 12.0).exp2()
    }

    /// So many notes further up the pentatonic scale, if it is on that.
    pub fn raised(self, rungs: u8) -> Self {
        let mut ladder = (self.0..).map(Self).filter(|it| PENTATONIC.contains(&it.class()));
        ladder.nth(rungs.into()).unwrap_or(self)
    }
}

pub fn class_of(name: &str) -> Option<u8> {
    let names = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    (0..).zip(names).find_map(|(class, it)| (it == name).then_some(class))
}

/// A word for each beat: a note, or a dot for a rest. A `|` is only for the reader.
pub fn beats_of(notes: &str) -> Option<Vec<Option<Pitch>>> {
    let beat = |word| if word == "." { Some(None) } else { Pitch::parse(word).map(Some) };
    notes.split_whitespace().filter(|&word| word != "|").map(beat).collect()
}
