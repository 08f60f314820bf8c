//! All that a kind of play must supply. `Play` does the rest, and knows no kind.

use super::summary::KindSummary;
use crate::engine::Direction;
use crate::link::Plan;
use crate::play::attempt::Attempt;
use crate::play::control::{Action, Command, Flow, Phase};
use crate::profile::Sender;
use crate::replay::Playback;

/// Where the game on the board comes from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Attempt(&'a Attempt),
    Recorded(&'a Playback, &'a Provenance),
}

/// What is known of a recording, beside its steps.
#[derive(Clone, Copy)]
pub struct Provenance {
    /// The one that would give the same game.
    pub plan: Plan,
    /// If it came as a challenge, and is not the player's own.
    pub sender: Option<Sender>,
}

pub trait KindOfPlay {
    fn source(&self) -> Source<'_>;

    /// What the screen shows of it.
    fn summary(&self, phase: Phase) -> KindSummary;

    fn attempt_mut(&mut self) -> Option<&mut Attempt>;

    /// The time between steps, or `None` if only presses make them.
    fn period_ms(&self) -> Option<f64>;

    /// Starts, resumes, or goes on after an end.
    fn start(&mut self, flow: &mut Flow);

    /// Makes the step that is due, and then runs on or ends.
    fn step(&mut self, flow: &mut Flow);

    /// It comes in any phase but loading.
    fn steer(&mut self, seat: usize, turn: Direction, flow: &mut Flow);

    /// The main action before it has started.
    fn opening(&self) -> Action {
        Action::Start
    }

    /// Whether Space is for boost while it runs, and not for the main action.
    fn has_boost(&self) -> bool {
        false
    }

    /// The main action once it has ended.
    fn sequel(&self) -> Action;

    /// Called as it pauses.
    fn pause(&mut self) {}

    /// Takes the commands that are its own, and ignores the rest.
    fn obey(&mut self, _command: Command, _flow: &mut Flow) {}

    /// The attempt that people take over by steering, if it is not theirs yet.
    fn to_take_over(&self) -> Option<Attempt> {
        None
    }

    /// Whether it has work that was too long for one task. Until that is done, no step is made.
    fn is_busy(&self) -> bool {
        false
    }

    /// Does a slice of that work.
    fn work(&mut self, _flow: &mut Flow) {}
}
