//! All that is to be heard of a session.

use super::band::{Band, Beats};
use super::names::Sound;
use super::piece::Venue;
use super::voice::Voice;
use super::witness::Witness;
use crate::engine::{Game, GameEvent, Random};
use crate::play::{PlayEvent, Session, State, guiding_tones};

/// The effects of one step follow each other by so many seconds, so that each can be made out.
const STAGGER: f64 = 0.12;
/// More would trail on into the steps that follow.
const MOST_AT_ONCE: usize = 3;
/// In a very quick game, effects would otherwise pile up into a roar.
const REST_MS: f64 = 70.0;
/// A medal waits for the sound of the ending.
const MEDAL_DELAY: f64 = 0.9;
/// How far a repeated effect strays: an eighth of a semitone, and a decibel.
const DETUNING: f32 = 0.007;
const DECIBELS: f32 = 1.0;

#[derive(Debug, Default)]
pub struct Heard {
    pub effects: Vec<Voice>,
    pub music: Option<Beats>,
}

#[derive(Default)]
pub struct Soundtrack {
    witness: Witness,
    band: Option<Band>,
    /// On the host's clock.
    rests_until: f64,
    /// It seeds their variations.
    sounds_made: u64,
    has_just_ended: bool,
}

impl Soundtrack {
    /// Whether there may be anything to hear before the player does something.
    pub fn is_live(session: &Session) -> bool {
        session.preferences().sound && session.play().state() == State::Running
    }

    pub fn has_music(session: &Session) -> bool {
        Self::is_live(session) && session.preferences().music && session.guide().is_none()
    }

    pub fn follow(&mut self, events: &[PlayEvent], session: &Session) -> Heard {
        let (sounds, music) = (self.sounds(events, session), self.music(events, session));
        if !session.preferences().sound {
            return Heard::default();
        }
        let tones = session.guide().map(|_| guiding_tones(session.play(), events));
        let mut effects: Vec<_> = tones.iter().flatten().map(Voice::from).collect();
        let mut start = 0.0;
        for sound in sounds {
            effects.extend(self.varied(sound).into_iter().map(|voice| voice.later(start)));
            start += if matches!(sound, Sound::Turn(_)) { 0.0 } else { STAGGER };
        }
        Heard { effects, music }
    }

    /// For what the game that has just ended has earned. It is heard only once.
    pub fn applause(&mut self, session: &Session) -> Vec<Voice> {
        let is_due = std::mem::take(&mut self.has_just_ended) && session.preferences().sound;
        let voices = if is_due { Sound::Medal.voices() } else { Vec::new() };
        voices.into_iter().map(|voice| voice.later(MEDAL_DELAY)).collect()
    }

    pub(super) fn sounds(&mut self, events: &[PlayEvent], session: &Session) -> Vec<Sound> {
        let (play, now) = (session.play(), session.host().now());
        let mut sounds = Vec::new();
        for &event in events {
            sounds.extend(self.witness.hear(event, play));
            if let PlayEvent::State(state) = event {
                self.has_just_ended = state == State::Ended;
            }
        }
        // A guided player would take these for the guide's ticks and warnings.
        let is_confusing = |sound: &Sound| matches!(sound, Sound::Turn(_) | Sound::NearMiss);
        let is_too_soon = now < self.rests_until && play.state() == State::Running;
        sounds.retain(|sound| !(is_too_soon || session.guide().is_some() && is_confusing(sound)));
        sounds.dedup();
        // The last say the most.
        sounds.drain(..sounds.len().saturating_sub(MOST_AT_ONCE));
        if sounds.iter().any(|sound| !matches!(sound, Sound::Turn(_))) {
            self.rests_until = now + REST_MS;
        }
        sounds
    }

    fn varied(&mut self, sound: Sound) -> Vec<Voice> {
        self.sounds_made += 1;
        let mut random = Random::new(self.sounds_made);
        let reach = if sound.is_repeated() { 1.0 } else { 0.0 };
        let mut stray = || reach * (f32::from(random.below(201)) / 100.0 - 1.0);
        let detuning = 1.0 + DETUNING * stray();
        let vary = |voice: Voice| voice.higher(detuning).louder(DECIBELS * stray());
        sound.voices().into_iter().map(vary).collect()
    }

    fn music(&mut self, events: &[PlayEvent], session: &Session) -> Option<Beats> {
        let is_step = |event: &PlayEvent| {
            matches!(event, PlayEvent::Game(GameEvent::Moved | GameEvent::Stayed))
        };
        if events.contains(&PlayEvent::NewPlay) {
            self.band = None;
        }
        if !events.iter().any(is_step) || !Self::has_music(session) {
            return None;
        }
        let (play, venue) = (session.play(), Venue::of(session));
        self.band.take_if(|band| band.venue != venue);
        let band = self.band.get_or_insert_with(|| Band::new(venue));
        band.step(play.period_ms(), growth_in(play.game()))
    }
}

/// Of the longest snake that a person steers.
fn growth_in(game: &Game) -> usize {
    let lengths = game.setup().lineup().people().map(|snake| game.scene().length_of(snake));
    lengths.max().unwrap_or(0).saturating_sub(game.setup().params().length.into())
}
