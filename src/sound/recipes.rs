//! How each effect goes.

use super::instrument::Instrument::{
    self, Bass, Bell, Boing, Brush, Bubble, Chip, Crunch, Drum, Flute, Glass, Groan, Horn, Knock,
    Marimba, Pan, Pluck, Rubble, Whoosh, Zap,
};
use super::names::Sound;
use super::pitch::{Pitch, beats_of};
use super::voice::Voice;
use crate::engine::{CueSound, Direction, Obstacle};
use crate::rival::Boss;

/// The decibels that make it as loud as the others, the ms of a beat, and each instrument's notes.
type Recipe = (f32, u16, &'static [(Instrument, &'static str)]);

#[rustfmt::skip]
pub(super) const fn recipe_of(sound: Sound) -> Recipe {
    match sound {
        Sound::Bite(_) => (-16.0, 45, &[(Crunch, "E7 C7"), (Bubble, "G4"), (Marimba, ". C5")]),
        Sound::Turn(Direction::Up) => (-20.5, 0, &[(Knock, "A5")]),
        Sound::Turn(Direction::Right) => (-20.5, 0, &[(Knock, "G5")]),
        Sound::Turn(Direction::Left) => (-20.0, 0, &[(Knock, "E5")]),
        Sound::Turn(Direction::Down) => (-20.0, 0, &[(Knock, "C5")]),
        Sound::NearMiss => (-13.0, 70, &[(Whoosh, "G6"), (Bubble, ". A5")]),
        Sound::Boost => (-13.5, 50, &[(Whoosh, "A6"), (Boing, "A4")]),
        Sound::Bonus => (-19.5, 55, &[(Glass, "G5 C6 E6 G6"), (Brush, ". . . C8")]),
        Sound::Level => (-20.0, 80, &[(Chip, "C5 E5 G5 C6"), (Bell, ". . . C6")]),
        Sound::Crash(Obstacle::Edge) => (-14.5, 100, &[(Drum, "G3"), (Knock, "G4"), (Groan, ". G3")]),
        Sound::Crash(Obstacle::Wall) => (-15.0, 100, &[(Drum, "E3"), (Rubble, "A5"), (Groan, ". E3")]),
        Sound::Crash(Obstacle::Rock) => (-17.5, 60, &[(Knock, "E5 . A4 D4"), (Rubble, "E6"), (Drum, "A3")]),
        Sound::Crash(Obstacle::Body) => (-13.0, 130, &[(Crunch, "A6"), (Boing, "E5"), (Groan, ". C4 A3")]),
        Sound::Crash(Obstacle::Snake) => (-15.0, 90, &[(Drum, "C4 G3"), (Zap, "G4"), (Whoosh, ". C7")]),
        Sound::Crash(Obstacle::Piece) => (-15.0, 80, &[(Knock, "A4 D4"), (Bell, "D4"), (Crunch, "D6")]),
        Sound::Entrance(Boss::Barley) => (-16.0, 130, &[(Horn, "C4 E4 G4 . E4 C4"), (Knock, "G4 . G4 . G4")]),
        Sound::Entrance(Boss::Pinch) => (-16.0, 100, &[(Pan, "G4 . A4 . D5 C5 G5"), (Knock, "E6 E6 . . E6 E6")]),
        Sound::Entrance(Boss::Yeti) => (-14.0, 200, &[(Drum, "A3 A3 A3"), (Groan, ". . . A3"), (Rubble, ". . . A4")]),
        Sound::Entrance(Boss::Cinder) => (-16.0, 140, &[(Horn, "E4 . G4 E4 . D4 E4"), (Whoosh, ". . . . . A5"), (Drum, "E3 . . E3")]),
        Sound::Entrance(Boss::Nova) => (-18.0, 90, &[(Zap, "D5 A5 D6"), (Glass, ". . . E6 A5 D6 G5 A6")]),
        Sound::Count => (-15.0, 0, &[(Marimba, "G4"), (Knock, "G5")]),
        Sound::Go => (-17.0, 0, &[(Marimba, "G5"), (Horn, "C5")]),
        Sound::RoundWon => (-18.5, 100, &[(Horn, "G4 C5 E5"), (Bell, ". . G5")]),
        Sound::NewBest => (-19.5, 75, &[(Marimba, "E5 G5 A5 C6"), (Glass, ". . . E6 G6")]),
        Sound::Won => (-20.0, 110, &[(Horn, "C5 E5 G5 . A5 G5 C6"), (Bass, "C3 . . . G3 . C4"), (Bell, ". . . . . . E6")]),
        Sound::Podium => (-17.5, 110, &[(Horn, "G4 C5 D5 . E5"), (Bell, ". . . . C6")]),
        Sound::Lost => (-16.5, 170, &[(Flute, "E5 D5 C5 A4"), (Bass, ". . . A2")]),
        Sound::Medal => (-20.0, 90, &[(Bell, "G5 . G5 C6 . E6"), (Glass, ". . . . . G6 C7"), (Brush, ". . . C8 . E8")]),
        Sound::Cue(cue) => recipe_of_cue(cue),
    }
}

#[rustfmt::skip]
const fn recipe_of_cue(cue: CueSound) -> Recipe {
    match cue {
        CueSound::Poisoned => (-16.0, 90, &[(Bubble, "A4 G4 E4 D4"), (Groan, ". . A3")]),
        CueSound::Unlocked => (-17.5, 70, &[(Knock, "E6 A5"), (Bell, ". . C6 G6")]),
        CueSound::TwinAte => (-18.5, 70, &[(Glass, "E6 A5"), (Bubble, "A5 E5")]),
        CueSound::Crossed => (-12.5, 60, &[(Boing, "G5"), (Brush, ". E7")]),
        CueSound::Flipped => (-13.0, 70, &[(Zap, "A4"), (Boing, ". A5")]),
        CueSound::Caught => (-19.5, 40, &[(Brush, "A7 G7 A7"), (Pluck, ". D6 E6 A6")]),
        CueSound::Pushed => (-12.0, 50, &[(Rubble, "G4"), (Knock, "D4")]),
        CueSound::Delivered => (-17.0, 80, &[(Knock, "C4"), (Pan, ". E5 A5 E6")]),
        CueSound::CrateBroke => (-13.0, 50, &[(Knock, "A4 E4 . C4"), (Crunch, "G6 C6 E6 G5")]),
        CueSound::Dimmed => (-14.0, 140, &[(Flute, "G4 E4"), (Rubble, "E4")]),
        CueSound::StatueSet => (-14.0, 110, &[(Drum, "G3 G3"), (Rubble, "D5")]),
        CueSound::Disarmed => (-18.0, 70, &[(Bell, "G6 D6"), (Crunch, "C8")]),
        CueSound::PlugTouched => (-11.0, 40, &[(Zap, "E5"), (Brush, "E8 E8")]),
        CueSound::Connected => (-17.0, 60, &[(Zap, "E4"), (Chip, ". E5 A5 D6 E6")]),
        CueSound::Hatched => (-15.0, 70, &[(Crunch, "G7 A7"), (Bubble, ". . A6 C7 A6 C7")]),
        CueSound::EggBroke => (-13.5, 70, &[(Crunch, "G7 E7 C7"), (Groan, ". D4")]),
        CueSound::Carried => (-20.0, 45, &[(Whoosh, "E6"), (Glass, ". A5 E6 A6")]),
        CueSound::Pulled => (-17.0, 60, &[(Boing, "D5"), (Pluck, ". A5 D6")]),
        CueSound::MineLit => (-14.5, 70, &[(Brush, "A7 A7 A7"), (Chip, "E6 . E6")]),
        CueSound::Blast => (-15.0, 60, &[(Drum, "D3"), (Rubble, "A4 D4"), (Whoosh, "D5")]),
        CueSound::Burnt => (-12.5, 100, &[(Crunch, ". E6"), (Groan, ". G3 E3")]),
        CueSound::Switched => (-18.5, 90, &[(Pan, "A4 E5"), (Flute, ". E5 A5")]),
        CueSound::GatePassed => (-17.0, 50, &[(Knock, "D5"), (Pluck, "G4 D5")]),
        CueSound::GateShut => (-15.0, 70, &[(Knock, "G4 D4"), (Bell, ". G4")]),
        CueSound::OnArrow => (-18.5, 45, &[(Chip, "D5 G5"), (Knock, ". G5")]),
        CueSound::Bridged => (-18.0, 55, &[(Knock, "C5 E5 C5"), (Marimba, "G4 . C5")]),
        CueSound::CutOff => (-16.0, 70, &[(Drum, "C4"), (Chip, "G4 C5 G5")]),
        CueSound::Out => (-13.5, 120, &[(Chip, ". . E4 D4 A3"), (Bass, ". . . . A2")]),
        CueSound::Back => (-14.5, 100, &[(Bubble, "A4 D5"), (Pan, ". D5")]),
        CueSound::MinuteLeft => (-17.0, 200, &[(Bell, "A5 A5")]),
        CueSound::SecondsLeft => (-17.0, 140, &[(Bell, "A5 A5 A5"), (Knock, "A4 A4 A4")]),
        CueSound::Cheer => (-17.5, 85, &[(Marimba, "C5 E5 G5 C6 . A5 C6 E6"), (Bubble, "G4 . C5 . E5 . G5")]),
    }
}

impl Sound {
    /// Each with its instrument and its beat. The tests see to it that every recipe reads.
    pub fn notes(self) -> Vec<(Instrument, u16, Pitch)> {
        let (_, _, parts) = recipe_of(self);
        let rungs = if let Self::Bite(rungs) = self { rungs } else { 0 };
        let mut notes = Vec::new();
        for &(instrument, text) in parts {
            for (beat, pitch) in (0..).zip(beats_of(text).unwrap_or_default()) {
                // The crunch stays where it is, or it would turn into a hiss.
                let climbs = rungs > 0 && instrument != Crunch;
                notes.extend(
                    pitch.map(|it| (instrument, beat, if climbs { it.raised(rungs) } else { it })),
                );
            }
        }
        notes
    }

    pub fn voices(self) -> Vec<Voice> {
        let (decibels, beat_ms, _) = recipe_of(self);
        let play = |(instrument, beat, pitch): (Instrument, u16, Pitch)| {
            let start = f64::from(beat * beat_ms) / 1000.0;
            instrument.play(pitch).into_iter().map(move |it| it.later(start).louder(decibels))
        };
        self.notes().into_iter().flat_map(play).collect()
    }
}
