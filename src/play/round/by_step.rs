//! Play at `speed=step`, where a press makes a step, and a step can be taken back.

use super::{Phase, Round};
use crate::engine::{Direction, Status};
use crate::journey::{self, Hint};
use crate::play::PlayEvent;

impl Round {
    /// Whether only presses move the snake.
    pub fn is_by_step(&self) -> bool {
        self.is_steered_by_hand() && self.game().setup().is_by_step()
    }

    pub fn can_undo(&self) -> bool {
        self.is_by_step() && self.game().steps() > 0 && self.game().status() != Status::Won
    }

    /// The one that was asked for in this position.
    pub const fn hint(&self) -> Option<Hint> {
        self.hint
    }

    pub(super) fn step_by_hand(&mut self, turn: Direction, now: f64) {
        if self.game().scene().snake().course(Some(turn)) != turn {
            return self.events.push(PlayEvent::Refused);
        }
        self.enter(Phase::Running);
        let is_first = self.game().steps() == 0;
        let happened = self.live_mut().map(|live| live.run.advance(&[Some(turn)]).to_vec());
        self.hint = None;
        self.events.push(PlayEvent::Stepped);
        if happened.as_ref().is_some_and(Vec::is_empty) {
            self.events.push(PlayEvent::Refused);
        }
        self.report_step(happened.unwrap_or_default(), is_first, now);
    }

    pub(super) fn undo(&mut self) {
        if let Some(live) = self.live_mut() {
            live.run.undo();
            live.move_ghost();
        }
        self.hint = None;
        self.enter(Phase::Running);
        self.events.extend([PlayEvent::Jumped, PlayEvent::Undone]);
    }

    /// Only a puzzle is small enough to solve.
    pub(super) fn give_hint(&mut self) {
        let is_puzzle = self.live().is_some_and(|live| live.origin.is_puzzle());
        let is_as_drawn =
            || journey::Challenge::of(&self.game().setup(), self.recording().seed()).is_some();
        if is_puzzle && self.game().status() != Status::Won && is_as_drawn() {
            self.hint = Some(journey::hint(self.game()));
            self.events.push(PlayEvent::Hinted);
        }
    }
}
