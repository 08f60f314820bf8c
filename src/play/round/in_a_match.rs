//! What a match adds: two people, a count before the snakes move, and a wait between rounds.

use super::Round;
use crate::engine::{GameEvent, Status};
use crate::play::PlayEvent;
use crate::play::pacer::next_deadline;

const COUNT_FROM: u8 = 3;
const COUNT_MS: f64 = 500.0;

impl Round {
    /// Whether each of two people has keys, a pad and a gamepad of their own.
    pub fn has_two_people(&self) -> bool {
        self.live().is_some() && self.game().setup().lineup().humans == 2
    }

    /// A match whose next round waits for a press.
    pub fn is_between_rounds(&self) -> bool {
        let game = self.game();
        self.is_steered_by_hand()
            && game.round_result().is_some()
            && game.status() == Status::Playing
    }

    /// A rival's meals are not to be cheered.
    pub fn is_rivals_doing(&self, event: PlayEvent) -> bool {
        let PlayEvent::Game(GameEvent::Ate(cell)) = event else { return false };
        let computers = self.game().setup().lineup().computers();
        self.game()
            .scene()
            .living()
            .any(|(number, it)| computers.contains(&number) && it.head().cell == cell)
    }

    pub(super) fn is_peoples_match(&self) -> bool {
        self.is_steered_by_hand() && self.game().versus().is_some()
    }

    pub(super) fn start_count(&mut self, now: f64) {
        self.set_count(COUNT_FROM);
        self.deadline = now + COUNT_MS;
    }

    /// Says whether the snakes must still wait.
    pub(super) fn count_down(&mut self, now: f64) -> bool {
        self.set_count(self.count.saturating_sub(1));
        if self.count > 0 {
            self.deadline = next_deadline(self.deadline, now, COUNT_MS);
        }
        self.count > 0
    }

    fn set_count(&mut self, count: u8) {
        if std::mem::replace(&mut self.count, count) != count {
            self.events.push(PlayEvent::Count(count));
        }
    }

    pub(super) fn start_next_round(&mut self, now: f64) {
        if now >= self.deadline {
            let happened = self.live_mut().and_then(|live| live.advance(1).ok());
            self.events.extend(happened.into_iter().flatten().map(PlayEvent::Game));
            self.run(now);
        }
    }
}
