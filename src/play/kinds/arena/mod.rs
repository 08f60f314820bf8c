//! One person in the arena, who can boost.

#[cfg(test)]
mod tests;

use super::contract::{KindOfPlay, Source};
use super::summary::KindSummary;
use crate::engine::arena::Gait;
use crate::engine::versus::Turns;
use crate::engine::{ARENA_GRACE_MS, Direction};
use crate::play::attempt::Attempt;
use crate::play::control::{Action, Command, Flow, Phase, State};

pub struct Arena {
    attempt: Attempt,
    /// During the grace: the way that the snake will crash.
    doom: Option<Direction>,
    is_boost_held: bool,
    /// A tap may be over before the next extra move is due, and still counts.
    was_boost_pressed: bool,
}

impl Arena {
    pub fn new(mut attempt: Attempt) -> Self {
        attempt.seats.add_contenders(attempt.run.game());
        Self { attempt, doom: None, is_boost_held: false, was_boost_pressed: false }
    }

    fn delay_ms(&self) -> f64 {
        self.attempt.game().delay_ms().into()
    }

    fn gait(&self) -> Gait {
        self.attempt.game().arena().map_or(Gait::Moves, |arena| arena.gait(0))
    }

    /// As far as can be told before the others have chosen.
    fn would_crash(&self, turn: Direction) -> bool {
        let scene = self.attempt.game().scene();
        let landing =
            scene.board.destination(scene.snake().head().cell, scene.snake().course(Some(turn)));
        !landing.is_ok_and(|cell| scene.snakes.iter().all(|snake| !snake.bars(cell, false)))
    }

    /// A pressed turn waits for a step on which the snake moves.
    fn own_turn(&mut self) -> Option<Direction> {
        let gait = self.gait();
        let was_pressed = gait != Gait::Moves && std::mem::take(&mut self.was_boost_pressed);
        let Attempt { seats, run, .. } = &mut self.attempt;
        let moves =
            gait == Gait::Moves || gait == Gait::MayBoost && (self.is_boost_held || was_pressed);
        moves.then(|| seats.take_turn(0, run.game()).unwrap_or(run.game().heading()))
    }
}

impl KindOfPlay for Arena {
    fn source(&self) -> Source<'_> {
        Source::Attempt(&self.attempt)
    }

    fn summary(&self, _phase: Phase) -> KindSummary {
        KindSummary::Arena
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
        let (doom, grace_ms) = (self.doom.take(), self.delay_ms().min(ARENA_GRACE_MS.into()));
        let own = match doom {
            Some(doom) => self.attempt.seats.take_turn(0, self.attempt.run.game()).or(Some(doom)),
            None => self.own_turn(),
        };
        if doom.is_none() && own.is_some_and(|turn| self.would_crash(turn)) {
            self.attempt.seats.forget_presses();
            self.doom = own;
            return flow.run_on(grace_ms);
        }
        let turns: Turns = std::array::from_fn(|seat| match seat {
            0 => own,
            _ => self.attempt.seats.take_turn(seat, self.attempt.run.game()),
        });
        self.attempt.step_with(&turns, flow);
        if self.attempt.game().scene().snake().is_out() {
            // They were meant for the snake that crashed.
            self.attempt.seats.forget_presses();
        }
        let period_ms = self.delay_ms() - doom.map_or(0.0, |_| grace_ms);
        if self.attempt.has_come_to_an_end() { flow.end() } else { flow.run_on(period_ms) }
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
        if self.gait() == Gait::Rests {
            // Only the latest press is meant for setting off.
            self.attempt.seats.forget_presses();
        }
        // Any arrow starts a game, so the one that does must not crash it.
        if !((is_starting || self.doom.is_some()) && self.would_crash(turn)) {
            self.attempt.press(seat, turn);
        }
    }

    fn has_boost(&self) -> bool {
        true
    }

    fn sequel(&self) -> Action {
        Action::PlayAgain
    }

    /// The page may never see the key come up.
    fn pause(&mut self) {
        (self.doom, self.is_boost_held, self.was_boost_pressed) = (None, false, false);
    }

    fn obey(&mut self, command: Command, flow: &mut Flow) {
        if let Command::Boost(is_held) = command {
            self.is_boost_held = is_held;
            self.was_boost_pressed |= is_held && flow.state() == State::Running;
        }
    }
}
