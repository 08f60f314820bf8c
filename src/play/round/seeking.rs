//! Moving about in a replay.

use super::{Phase, Round, Source};
use crate::engine::Direction;
use crate::play::PlayEvent;

impl Round {
    /// Left and right move a replay by one step, as they do a video by one frame.
    pub(super) fn nudge(&mut self, direction: Direction, now: f64) {
        let (change, _) = direction.offset();
        if let Source::Replay(replay) = &self.source
            && change != 0
        {
            let from = replay.target().unwrap_or(self.game().steps());
            if self.phase == Phase::Running {
                self.pause();
            }
            self.seek(from.saturating_add_signed(change.into()), now);
        }
    }

    pub(super) fn rewind(&mut self, now: f64) {
        self.seek(0, now);
        self.run(now);
    }

    pub(super) fn seek(&mut self, step: u32, now: f64) {
        let Source::Replay(replay) = &mut self.source else { return };
        replay.seek(step);
        self.events.push(PlayEvent::Jumped);
        if self.is_finished() {
            self.end(now);
        } else if self.phase != Phase::Running {
            self.enter(Phase::Paused);
        }
    }
}
