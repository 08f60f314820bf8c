//! A replay being watched.

use crate::engine::GameEvent;
use crate::replay::{CodeError, Playback, Recording, Slice};

pub struct WatchedReplay {
    pub playback: Playback,
    /// Where a seek too long for one go is headed.
    target: Option<u32>,
    fault: Option<CodeError>,
}

impl WatchedReplay {
    pub fn new(recording: Recording) -> Result<Self, CodeError> {
        let mut replay = Self { playback: Playback::open(recording)?, target: None, fault: None };
        replay.seek(0);
        Ok(replay)
    }

    pub fn seek(&mut self, step: u32) {
        let arrived = self.playback.approach(step, Slice::LONG);
        self.target = (arrived == Ok(false)).then_some(step);
        self.fault = arrived.err();
    }

    /// Makes up to so many steps, and returns what the last did.
    pub fn advance(&mut self, steps: u32) -> Vec<GameEvent> {
        let mut events = Vec::new();
        for _ in 0..steps {
            if self.is_finished() {
                break;
            }
            match self.playback.step() {
                Ok(happened) => events = happened.to_vec(),
                Err(error) => self.fault = Some(error),
            }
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
