//! A replay being watched.

use crate::engine::GameEvent;
use crate::replay::{CodeError, Playback, Recording, Slice, Stopwatch};

pub struct WatchedReplay {
    pub playback: Playback,
    /// Where a seek too long for one go is headed.
    target: Option<u32>,
    fault: Option<CodeError>,
    stopwatch: Stopwatch,
}

impl WatchedReplay {
    pub fn new(recording: Recording, stopwatch: Stopwatch) -> Result<Self, CodeError> {
        let playback = Playback::open(recording, Slice::long(stopwatch))?;
        let mut replay = Self { playback, target: None, fault: None, stopwatch };
        replay.seek(0);
        Ok(replay)
    }

    pub fn seek(&mut self, step: u32) {
        let arrived = self.playback.approach(step, Slice::long(self.stopwatch));
        self.target = (arrived == Ok(false)).then_some(step);
        self.fault = arrived.err();
    }

    /// Makes up to so many steps, and returns what the last did.
    pub fn advance(&mut self, steps: u32) -> Vec<GameEvent> {
        let (mut events, mut slice) = (Vec::new(), Slice::long(self.stopwatch));
        for _ in 0..steps {
            if self.is_finished() || slice.is_spent() {
                break;
            }
            match self.playback.step() {
                Ok(happened) => events = happened.to_vec(),
                Err(error) => self.fault = Some(error),
            }
            slice.spend_on(self.playback.game());
        }
        events
    }

    pub const fn fault(&self) -> Option<CodeError> {
        self.fault
    }

    pub const fn target(&self) -> Option<u32> {
        self.target
    }

    pub const fn is_finished(&self) -> bool {
        self.playback.is_at_end() || self.fault.is_some()
    }
}
