//! A match that people play: a count before the snakes move, and a wait between rounds.

#[cfg(test)]
mod tests;

use super::contract::{KindOfPlay, Source};
use super::summary::KindSummary;
use crate::engine::versus::MOST_SNAKES;
use crate::engine::{Direction, Status};
use crate::play::attempt::Attempt;
use crate::play::control::{Action, Flow, Phase};

pub struct Versus {
    attempt: Attempt,
}

impl Versus {
    pub fn new(mut attempt: Attempt) -> Self {
        if let Some(boss) = attempt.origin.plan.boss() {
            attempt.seats.add_boss(attempt.run.game(), boss);
        }
        attempt.seats.add_rivals(attempt.run.game());
        Self { attempt }
    }

    fn delay_ms(&self) -> f64 {
        self.attempt.game().delay_ms().into()
    }

    fn would_crash(&self, seat: usize, turn: Direction) -> bool {
        let turns: [_; MOST_SNAKES] = std::array::from_fn(|it| (it == seat).then_some(turn));
        self.attempt.game().scene().moves(&turns)[seat].landing.is_err()
    }
}

impl KindOfPlay for Versus {
    fn source(&self) -> Source<'_> {
        Source::Attempt(&self.attempt)
    }

    fn summary(&self, phase: Phase) -> KindSummary {
        let count = if let Phase::Counting { left, .. } = phase { Some(left) } else { None };
        KindSummary::Versus { count }
    }

    fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        Some(&mut self.attempt)
    }

    fn period_ms(&self) -> Option<f64> {
        Some(self.delay_ms())
    }

    fn start(&mut self, flow: &mut Flow) {
        if self.attempt.game().round_result().is_some() {
            // This step only lays out the next round.
            self.attempt.step(flow);
        }
        flow.start_count();
    }

    /// A match has no grace, which would hold up every other snake.
    fn step(&mut self, flow: &mut Flow) {
        self.attempt.step(flow);
        if self.attempt.has_come_to_an_end() { flow.end() } else { flow.run_on(self.delay_ms()) }
    }

    /// It starts nothing, so that nobody starts under the other person.
    fn steer(&mut self, seat: usize, turn: Direction, flow: &mut Flow) {
        let Some(steering) = self.attempt.seats.steering(seat) else { return };
        let is_opening_turn = match flow.phase() {
            Phase::Ended { .. } => return,
            Phase::Ready | Phase::Paused => {
                // Only the latest such press is meant.
                steering.clear();
                true
            }
            Phase::Counting { .. } => steering.is_empty(),
            _ => false,
        };
        if !(is_opening_turn && self.would_crash(seat, turn)) {
            self.attempt.press(seat, turn);
        }
    }

    fn sequel(&self) -> Action {
        let goes_on = self.attempt.game().status() == Status::Playing;
        if goes_on { Action::NextRound } else { Action::Rematch }
    }
}
