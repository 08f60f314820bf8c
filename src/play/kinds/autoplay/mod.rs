//! The autopilot plays, until somebody steers and takes over.

#[cfg(test)]
mod tests;

use super::contract::{KindOfPlay, Source};
use super::summary::{AutoplaySummary, KindSummary};
use super::watching::Watching;
use crate::autopilot::Autopilot;
use crate::engine::{Direction, Status};
use crate::play::attempt::{Attempt, Seats};
use crate::play::control::{Action, Command, Flow, Phase};
use crate::replay::Slice;

pub struct Autoplay {
    attempt: Attempt,
    watching: Watching,
}

impl Autoplay {
    pub fn new(mut attempt: Attempt) -> Self {
        attempt.seats = Seats::without_people(attempt.game());
        Self { attempt, watching: Watching::default() }
    }

    /// Makes up to so many steps, as time allows, and says whether it made any.
    fn advance(&mut self, steps: u32) -> bool {
        let Attempt { seats, run, stopwatch, .. } = &mut self.attempt;
        let (mut has_stepped, slice) = (false, Slice::long(*stopwatch));
        // Rivals take far longer over a step than the autopilot, too long for many in one frame.
        for _ in 0..if run.game().versus().is_some() { 1 } else { steps } {
            if !seats.search(run.game(), &|| slice.is_late()) {
                break;
            }
            run.advance(&seats.take_turns(run.game()));
            has_stepped = true;
            if run.game().status() != Status::Playing || slice.is_late() {
                break;
            }
        }
        has_stepped
    }
}

impl KindOfPlay for Autoplay {
    fn source(&self) -> Source<'_> {
        Source::Attempt(&self.attempt)
    }

    fn summary(&self, _phase: Phase) -> KindSummary {
        let is_win_certain = Autopilot::always_wins(self.attempt.game().setup());
        KindSummary::Autoplay(AutoplaySummary { rate: self.watching.rate, is_win_certain })
    }

    fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        Some(&mut self.attempt)
    }

    fn period_ms(&self) -> Option<f64> {
        Some(self.watching.period_ms(self.attempt.game()))
    }

    fn start(&mut self, flow: &mut Flow) {
        flow.start(self.watching.period_ms(self.attempt.game()));
    }

    fn step(&mut self, flow: &mut Flow) {
        let steps = self.watching.steps_a_tick(self.attempt.game());
        // If it is still searching, the step stays due.
        if self.advance(steps) {
            let game = self.attempt.game();
            Watching::report(steps, game, flow);
            if game.status() == Status::Playing {
                self.watching.run_on(game, flow)
            } else {
                flow.end()
            }
        }
    }

    /// Before its end, steering takes it over.
    fn steer(&mut self, _seat: usize, _turn: Direction, _flow: &mut Flow) {}

    fn sequel(&self) -> Action {
        Action::PlayAgain
    }

    fn obey(&mut self, command: Command, flow: &mut Flow) {
        if let Command::SetRate(rate) = command {
            self.watching.set_rate(rate, self.attempt.game(), flow);
        }
    }

    fn to_take_over(&self) -> Option<Attempt> {
        let mut attempt = self.attempt.clone();
        attempt.seats = Seats::of_people(attempt.game());
        (attempt.game().status() == Status::Playing).then_some(attempt)
    }
}
