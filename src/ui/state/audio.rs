//! What the page asks of the sound. It knows that only by this trait, so the first screen loads none of it.

use crate::guide::Tone;
use crate::play::{PlayEvent, Session};

pub trait Audio {
    fn follow(&mut self, events: &[PlayEvent], session: &Session);

    /// Call on every gesture.
    fn allow(&mut self, session: &Session);

    /// The game that has just ended has earned something.
    fn applaud(&mut self, session: &Session);

    /// Whether or not the game's sound is on.
    fn demonstrate(&mut self, tones: &[Tone]);
}
