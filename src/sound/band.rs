//! Plays a piece in time with the steps. It has no clock of its own, so it stops when they do.

use super::piece::{Piece, Venue};
use super::voice::Voice;

/// A quicker game has a beat on every second step, or third, and so on.
const SHORTEST_BEAT_MS: f64 = 150.0;
/// A slower one has several to a step.
const LONGEST_BEAT_MS: f64 = 340.0;

/// The beats of one step.
#[derive(Debug)]
pub struct Beats {
    pub voices: Vec<Voice>,
    /// Until the next are due. It is 0 where only a press makes a step.
    pub seconds: f64,
}

pub struct Band {
    pub venue: Venue,
    piece: Piece,
    beat: usize,
    steps_to_wait: u32,
}

impl Band {
    pub fn new(venue: Venue) -> Self {
        Self { venue, piece: venue.piece(), beat: 0, steps_to_wait: 0 }
    }

    /// Call after each step, with the time until the next and the cells that the snake has grown by.
    pub fn step(&mut self, period_ms: Option<f64>, growth: usize) -> Option<Beats> {
        if self.steps_to_wait > 0 {
            self.steps_to_wait -= 1;
            return None;
        }
        let steps = period_ms.map_or(1.0, |ms| (SHORTEST_BEAT_MS / ms.max(1.0)).ceil());
        let ms = steps * period_ms.unwrap_or(0.0);
        let (beats, seconds) = ((ms / LONGEST_BEAT_MS).ceil().max(1.0), ms / 1000.0);
        let mut voices = Vec::new();
        for within in 0..beats as u32 {
            let start = seconds * f64::from(within) / beats;
            voices.extend(self.piece.voices(self.beat, growth).iter().map(|it| it.later(start)));
            self.beat += 1;
        }
        self.steps_to_wait = steps as u32 - 1;
        Some(Beats { voices, seconds })
    }
}
