//! A recording being watched.

#[cfg(test)]
mod tests;

use super::contract::{KindOfPlay, Provenance, Source};
use super::summary::{KindSummary, ReplaySummary};
use super::watching::Watching;
use crate::engine::Direction;
use crate::play::attempt::Attempt;
use crate::play::control::{Action, Command, Flow, Phase, PlayEvent, State};
use crate::replay::{CodeError, Playback, Recording, Slice, Stopwatch};

pub struct Replay {
    playback: Playback,
    provenance: Provenance,
    watching: Watching,
    /// Where a seek too long for one go is headed.
    target: Option<u32>,
    fault: Option<CodeError>,
    stopwatch: Stopwatch,
}

impl Replay {
    pub fn new(
        recording: Recording,
        provenance: Provenance,
        stopwatch: Stopwatch,
    ) -> Result<Self, CodeError> {
        let playback = Playback::open(recording, Slice::long(stopwatch))?;
        let watching = Watching::default();
        let mut replay =
            Self { playback, provenance, watching, target: None, fault: None, stopwatch };
        replay.approach(0);
        Ok(replay)
    }

    fn approach(&mut self, step: u32) {
        let arrived = self.playback.approach(step, Slice::long(self.stopwatch));
        self.target = (arrived == Ok(false)).then_some(step);
        self.fault = arrived.err();
    }

    fn seek(&mut self, step: u32, flow: &mut Flow) {
        self.approach(step);
        flow.report(PlayEvent::Jumped);
        if self.is_finished() {
            self.end(flow);
        } else if flow.state() != State::Running {
            flow.enter(Phase::Paused);
        }
    }

    fn play_from_the_start(&mut self, flow: &mut Flow) {
        self.seek(0, flow);
        flow.start(self.watching.period_ms(self.playback.game()));
    }

    const fn is_finished(&self) -> bool {
        self.playback.is_at_end() || self.fault.is_some()
    }

    fn end(&self, flow: &mut Flow) {
        self.fault.into_iter().for_each(|fault| flow.report(PlayEvent::ReplayFailed(fault)));
        flow.end();
    }
}

impl KindOfPlay for Replay {
    fn source(&self) -> Source<'_> {
        Source::Recorded(&self.playback, &self.provenance)
    }

    fn summary(&self, _phase: Phase) -> KindSummary {
        let steps = self.playback.recording().steps();
        KindSummary::Replay(ReplaySummary { rate: self.watching.rate, steps })
    }

    fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        None
    }

    fn period_ms(&self) -> Option<f64> {
        Some(self.watching.period_ms(self.playback.game()))
    }

    fn start(&mut self, flow: &mut Flow) {
        match flow.state() {
            State::Ended => self.play_from_the_start(flow),
            _ => flow.start(self.watching.period_ms(self.playback.game())),
        }
    }

    fn step(&mut self, flow: &mut Flow) {
        let steps = self.watching.steps_a_tick(self.playback.game());
        let mut slice = Slice::long(self.stopwatch);
        for _ in 0..steps {
            if self.is_finished() || slice.is_spent() {
                break;
            }
            self.fault = self.playback.step().err();
            slice.spend_on(self.playback.game());
        }
        Watching::report(steps, self.playback.game(), flow);
        if self.is_finished() {
            self.end(flow)
        } else {
            self.watching.run_on(self.playback.game(), flow)
        }
    }

    /// Left and right move it by one step, as they do a video by one frame.
    fn steer(&mut self, _seat: usize, turn: Direction, flow: &mut Flow) {
        let (change, _) = turn.offset();
        if change != 0 {
            let from = self.target.unwrap_or(self.playback.game().steps());
            if flow.state() == State::Running {
                flow.enter(Phase::Paused);
            }
            self.seek(from.saturating_add_signed(change.into()), flow);
        }
    }

    fn sequel(&self) -> Action {
        Action::WatchAgain
    }

    fn obey(&mut self, command: Command, flow: &mut Flow) {
        match command {
            Command::SetRate(rate) => self.watching.set_rate(rate, self.playback.game(), flow),
            Command::Seek(step) => self.seek(step, flow),
            Command::StartOver => self.play_from_the_start(flow),
            _ => {}
        }
    }

    fn is_busy(&self) -> bool {
        self.target.is_some()
    }

    fn work(&mut self, flow: &mut Flow) {
        self.target.into_iter().for_each(|target| self.seek(target, flow));
    }
}
