//! Play at `speed=step`, where a press makes a step, and a step can be taken back.

#[cfg(test)]
mod tests;

use super::contract::{KindOfPlay, Source};
use super::summary::{KindSummary, StepsSummary};
use crate::engine::{Direction, Status};
use crate::journey::{self, Challenge, Hint};
use crate::play::attempt::Attempt;
use crate::play::control::{Action, Command, Flow, Phase, PlayEvent, State};

pub struct Steps {
    attempt: Attempt,
    hint: Option<Hint>,
}

impl Steps {
    pub const fn new(attempt: Attempt) -> Self {
        Self { attempt, hint: None }
    }

    fn standing(&self) -> StepsSummary {
        let Attempt { run, origin, .. } = &self.attempt;
        StepsSummary {
            can_undo: run.game().steps() > 0 && run.game().status() != Status::Won,
            is_spoilt: run.undone > 0 && !origin.is_puzzle(),
            gives_hints: origin.is_puzzle(),
            hint: self.hint,
        }
    }

    fn undo(&mut self, flow: &mut Flow) {
        self.attempt.run.undo();
        self.attempt.move_ghost();
        self.hint = None;
        self.start(flow);
        flow.report(PlayEvent::Jumped);
        flow.report(PlayEvent::Undone);
    }

    fn give_hint(&mut self, flow: &mut Flow) {
        let (game, seed) = (self.attempt.game(), self.attempt.run.recording().seed());
        // A saved game may be of a puzzle that has been redrawn since.
        if game.status() != Status::Won && Challenge::of(&game.setup(), seed).is_some() {
            self.hint = Some(journey::hint(game));
            flow.report(PlayEvent::Hinted);
        }
    }
}

impl KindOfPlay for Steps {
    fn source(&self) -> Source<'_> {
        Source::Attempt(&self.attempt)
    }

    fn summary(&self, _phase: Phase) -> KindSummary {
        KindSummary::Steps(self.standing())
    }

    fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        Some(&mut self.attempt)
    }

    fn period_ms(&self) -> Option<f64> {
        None
    }

    fn start(&mut self, flow: &mut Flow) {
        flow.enter(Phase::AwaitingPress);
    }

    /// None is ever due.
    fn step(&mut self, _flow: &mut Flow) {}

    fn steer(&mut self, _seat: usize, turn: Direction, flow: &mut Flow) {
        if flow.state() == State::Ended {
            return;
        }
        if !self.attempt.game().scene().snake().can_turn(turn) {
            return flow.report(PlayEvent::Refused);
        }
        self.start(flow);
        self.hint = None;
        flow.report(PlayEvent::Stepped);
        if !self.attempt.step_with(&[Some(turn)], flow) {
            flow.report(PlayEvent::Refused);
        } else if self.attempt.has_come_to_an_end() {
            flow.end();
        }
    }

    fn sequel(&self) -> Action {
        Action::PlayAgain
    }

    fn obey(&mut self, command: Command, flow: &mut Flow) {
        match command {
            Command::Undo if self.standing().can_undo => self.undo(flow),
            Command::Hint if self.standing().gives_hints => self.give_hint(flow),
            _ => {}
        }
    }
}
