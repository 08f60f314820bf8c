//! The recipes and the pieces. `tests/e2e/sound.spec.js` measures how they come out.

use crate::sound::band::Band;
use crate::sound::catalogue::{sounds, venues};
use crate::sound::names::{Sound, TOP_RUNG};
use crate::sound::piece::Venue;
use crate::sound::pitch::{PENTATONIC, Pitch, beats_of};
use crate::sound::recipes::recipe_of;

#[test]
fn notes_are_read_by_name() {
    let hertz = |name| Pitch::parse(name).map(|it| it.hertz().round());
    assert_eq!(["A4", "C4", "F#5"].map(hertz), [Some(440.0), Some(262.0), Some(740.0)]);
    assert_eq!(["", "4", "H4", "C", "é"].map(hertz), [None; 5]);
    assert_eq!(beats_of("A4 . | ."), Some(vec![Pitch::parse("A4"), None, None]));
    assert_eq!(beats_of("A4 a4"), None);
}

#[test]
fn every_effect_reads_has_layers_keeps_to_the_scale_and_is_like_no_other() {
    for sound in sounds() {
        let (_, _, parts) = recipe_of(sound);
        assert!(parts.iter().all(|(_, notes)| beats_of(notes).is_some()), "{sound:?}");
        assert!(sound.voices().len() >= 2, "{sound:?}");
        assert!(sound.voices().iter().all(|voice| voice.end() < 2.2), "{sound:?}");
        for (_, _, pitch) in sound.notes() {
            assert!(PENTATONIC.contains(&pitch.class()), "{sound:?} has {pitch:?}");
        }
        let alike = sounds().into_iter().filter(|other| other.notes() == sound.notes());
        assert_eq!(alike.collect::<Vec<_>>(), [sound]);
    }
}

#[test]
fn each_rung_of_the_bite_is_higher() {
    let last_note = |rung| Sound::Bite(rung).notes().last().unwrap().2;
    assert!((0..TOP_RUNG).all(|rung| last_note(rung) < last_note(rung + 1)));
}

#[test]
fn every_piece_reads_keeps_to_a_scale_that_suits_the_effects_and_has_its_layers_in_step() {
    for venue in venues() {
        let piece = venue.piece();
        assert!(PENTATONIC.iter().all(|note| piece.scale.contains(note)), "{venue:?}");
        assert_eq!(piece.scale.len(), 7, "{venue:?}");
        let growths: Vec<_> = piece.tracks.iter().map(|track| track.from_growth).collect();
        assert!(growths.len() >= 3 && growths[0] == 0 && growths.is_sorted_by(|a, b| a < b));
        let longest = piece.tracks.iter().map(|track| track.beats.len()).max().unwrap();
        for track in &piece.tracks {
            assert_eq!(longest % track.beats.len(), 0, "{venue:?} {:?}", track.instrument);
            for pitch in track.beats.iter().flatten() {
                assert!(piece.scale.contains(&pitch.class()), "{venue:?} has {pitch:?}");
            }
        }
    }
}

#[test]
fn at_any_speed_the_beats_fill_whole_steps_at_a_pace_that_can_be_hummed() {
    for period_ms in (5..=1400).step_by(5).map(f64::from) {
        let (mut band, mut due, mut starts) = (Band::new(Venue::Arena), 0.0, Vec::new());
        for now in (0..200).map(|step| f64::from(step) * period_ms) {
            let Some(beats) = band.step(Some(period_ms), 0) else { continue };
            assert!((now - due).abs() < 0.001, "{period_ms}");
            due = now + beats.seconds * 1000.0;
            starts.extend(beats.voices.iter().map(|voice| now + voice.start * 1000.0));
        }
        // Its first layer has a note on every second beat.
        let mut beats = starts.windows(2).map(|pair| (pair[1] - pair[0]) / 2.0);
        assert!(starts.len() > 2 && beats.all(|ms| (149.9..340.1).contains(&ms)), "{period_ms}");
    }
}
