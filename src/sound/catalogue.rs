//! Every effect and every piece, for the tests that measure them.

use strum::IntoEnumIterator;

use super::band::Band;
use super::names::{Sound, TOP_RUNG};
use super::piece::Venue;
use super::pitch::PENTATONIC;
use super::voice::{Voice, Wave};
use crate::engine::{CueSound, Direction, Obstacle};
use crate::guide::LESSON;
use crate::journey::World;
use crate::rival::Boss;

/// The shortest that a beat can be, at which the notes overlap the most.
const BEAT_MS: f64 = 150.0;

/// Something to hear.
pub struct Entry {
    /// `effect`, `tick`, `music` or `guide`.
    pub kind: &'static str,
    pub name: String,
    /// The semitones above C that it keeps to, if it is a tune and not a noise or a slide.
    pub scale: Option<Vec<u8>>,
    pub voices: Vec<Voice>,
}

pub(super) fn sounds() -> Vec<Sound> {
    use Obstacle::{Body, Edge, Piece, Rock, Snake, Wall};
    use Sound::{
        Bonus, Boost, Count, Go, Level, Lost, Medal, NearMiss, NewBest, Podium, RoundWon, Won,
    };
    let mut all =
        vec![NearMiss, Boost, Bonus, Level, Count, Go, RoundWon, NewBest, Won, Podium, Lost, Medal];
    all.extend((0..=TOP_RUNG).map(Sound::Bite));
    all.extend(Direction::ALL.map(Sound::Turn));
    all.extend([Edge, Wall, Rock, Body, Snake, Piece].map(Sound::Crash));
    all.extend(Boss::iter().map(Sound::Entrance));
    all.extend(CueSound::iter().map(Sound::Cue));
    all
}

pub(super) fn venues() -> impl Iterator<Item = Venue> {
    World::ALL.into_iter().map(Venue::World).chain([Venue::Arena])
}

/// The effects, the pieces with all their layers, and the guide's lesson.
pub fn entries() -> Vec<Entry> {
    let lesson = LESSON.into_iter().map(|(name, tones)| Entry {
        kind: "guide",
        name: format!("{name:?}"),
        scale: None,
        voices: tones().iter().map(Voice::from).collect(),
    });
    sounds().into_iter().map(effect).chain(venues().map(music)).chain(lesson).collect()
}

fn effect(sound: Sound) -> Entry {
    let voices = sound.voices();
    let longest = voices.iter().max_by(|one, other| one.seconds.total_cmp(&other.seconds));
    let is_tune = longest.is_some_and(|it| it.scoop.is_none() && it.wave != Wave::Noise);
    Entry {
        kind: if matches!(sound, Sound::Turn(_)) { "tick" } else { "effect" },
        name: format!("{sound:?}"),
        scale: is_tune.then(|| PENTATONIC.to_vec()),
        voices,
    }
}

fn music(venue: Venue) -> Entry {
    let (piece, mut band) = (venue.piece(), Band::new(venue));
    let (mut voices, mut start) = (Vec::new(), 0.0);
    let length = piece.tracks.iter().map(|track| track.beats.len()).max().unwrap_or(0);
    for beats in (0..length).filter_map(|_| band.step(Some(BEAT_MS), usize::MAX)) {
        voices.extend(beats.voices.iter().map(|voice| voice.later(start)));
        start += beats.seconds;
    }
    Entry { kind: "music", name: format!("{venue:?}"), scale: Some(piece.scale), voices }
}
