//! One person, and a snake that moves by the clock.

#[cfg(test)]
mod tests;

use super::contract::{KindOfPlay, Source};
use super::summary::KindSummary;
use crate::engine::{Direction, GRACE_MS};
use crate::play::attempt::Attempt;
use crate::play::control::{Action, Flow, Phase, State};

pub struct Solo {
    pub(super) attempt: Attempt,
    /// During the grace: the way that the snake will die.
    doom: Option<Direction>,
}

impl Solo {
    pub const fn new(attempt: Attempt) -> Self {
        Self { attempt, doom: None }
    }

    fn delay_ms(&self) -> f64 {
        self.attempt.game().delay_ms().into()
    }
}

impl KindOfPlay for Solo {
    fn source(&self) -> Source<'_> {
        Source::Attempt(&self.attempt)
    }

    fn summary(&self, _phase: Phase) -> KindSummary {
        KindSummary::Solo
    }

    fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        Some(&mut self.attempt)
    }

    fn period_ms(&self) -> Option<f64> {
        Some(self.delay_ms())
    }

    fn start(&mut self, flow: &mut Flow) {
        flow.start(self.delay_ms());
    }

    fn step(&mut self, flow: &mut Flow) {
        let Attempt { seats, run, .. } = &mut self.attempt;
        let doom = self.doom.take();
        let course =
            doom.or_else(|| seats.take_turns(run.game())[0]).unwrap_or(run.game().heading());
        if doom.is_none() && run.game().is_fatal(Some(course)) {
            seats.forget_presses();
            self.doom = Some(course);
            return flow.step_in(GRACE_MS.into());
        }
        self.attempt.step_with(&[Some(course)], flow);
        if self.attempt.has_come_to_an_end() { flow.end() } else { flow.run_on(self.delay_ms()) }
    }

    fn steer(&mut self, seat: usize, turn: Direction, flow: &mut Flow) {
        let is_starting = match flow.state() {
            State::Ready | State::Paused => true,
            State::Running => false,
            State::Ended => return,
        };
        if is_starting {
            self.start(flow);
        }
        // Any arrow starts a game, so the one that does must not end it.
        let is_harmful =
            (is_starting || self.doom.is_some()) && self.attempt.game().is_fatal(Some(turn));
        if !is_harmful && self.attempt.press(seat, turn) && self.doom.take().is_some() {
            flow.step_in(0.0);
            self.step(flow);
        }
    }

    fn sequel(&self) -> Action {
        Action::PlayAgain
    }

    fn pause(&mut self) {
        self.doom = None;
    }
}
