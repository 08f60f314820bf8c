//! When the guiding sound plays.

use crate::engine::GameEvent;
use crate::guide::{Position, Tone};
use crate::play::control::{PlayEvent, State};
use crate::play::session::Play;
use crate::profile::aid;

/// What to sound after these events: the position, each time the snake is off from a new one.
pub fn guiding_tones(play: &Play, events: &[PlayEvent]) -> Vec<Tone> {
    let is_cue = |event: &PlayEvent| {
        matches!(
            event,
            PlayEvent::Game(GameEvent::Moved) | PlayEvent::State(_) | PlayEvent::Count(_)
        )
    };
    if play.state() != State::Running || !play.is_steered_by_hand() || !events.iter().any(is_cue) {
        return Vec::new();
    }
    let steps_a_move = f64::from(play.game().steps_per_move());
    let move_ms = play.period_ms().map_or(aid::SLOW_MS.into(), |ms| ms * steps_a_move);
    Position::of(play.game()).tones(move_ms)
}
