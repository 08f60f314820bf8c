//! A friend's run, which waits to be raced or watched. Players know it as a challenge.

#[cfg(test)]
mod tests;

use super::contract::{KindOfPlay, Provenance, Source};
use super::summary::KindSummary;
use crate::engine::Direction;
use crate::play::attempt::Attempt;
use crate::play::control::{Action, Flow, Phase, PlayEvent};
use crate::replay::{CodeError, Playback, Recording, Slice, Stopwatch};

pub struct Invitation {
    /// It stays at the start, so that it gives nothing away.
    shown: Playback,
    /// Plays the run out of sight, since no link is trusted for its result.
    scout: Playback,
    provenance: Provenance,
    /// Whether it has reported how the run turns out.
    is_settled: bool,
    stopwatch: Stopwatch,
}

impl Invitation {
    pub fn new(
        recording: Recording,
        provenance: Provenance,
        stopwatch: Stopwatch,
    ) -> Result<Self, CodeError> {
        let scout = Playback::open(recording, Slice::long(stopwatch))?;
        let mut shown = scout.clone();
        shown.approach(0, Slice::untimed())?;
        Ok(Self { shown, scout, provenance, is_settled: false, stopwatch })
    }
}

impl KindOfPlay for Invitation {
    fn source(&self) -> Source<'_> {
        Source::Recorded(&self.shown, &self.provenance)
    }

    fn summary(&self, _phase: Phase) -> KindSummary {
        KindSummary::Invitation { mark: self.scout.is_at_end().then(|| self.scout.mark()) }
    }

    fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        None
    }

    fn period_ms(&self) -> Option<f64> {
        None
    }

    fn start(&mut self, _flow: &mut Flow) {}

    fn step(&mut self, _flow: &mut Flow) {}

    fn steer(&mut self, _seat: usize, _turn: Direction, _flow: &mut Flow) {}

    fn opening(&self) -> Action {
        Action::Race
    }

    fn sequel(&self) -> Action {
        Action::Race
    }

    fn is_busy(&self) -> bool {
        !self.is_settled
    }

    fn work(&mut self, flow: &mut Flow) {
        let event = match self.scout.approach(u32::MAX, Slice::long(self.stopwatch)) {
            Ok(false) => return,
            Ok(true) => PlayEvent::ResultKnown(self.scout.mark()),
            Err(error) => PlayEvent::InvitationFailed(error),
        };
        self.is_settled = true;
        flow.report(event);
    }
}
