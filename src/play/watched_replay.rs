//! A replay being watched.

use crate::replay::{CodeError, Playback, Recording};

pub struct WatchedReplay {
    pub playback: Playback,
    /// Where a seek too long for one go is headed.
    target: Option<u32>,
    pub fault: Option<CodeError>,
}

impl WatchedReplay {
    pub fn new(recording: Recording) -> Result<Self, CodeError> {
        let mut watch = Self { playback: Playback::open(recording)?, target: None, fault: None };
        watch.seek(0);
        Ok(watch)
    }

    pub fn seek(&mut self, step: u32) {
        let arrived = self.playback.approach(step);
        self.target = (arrived == Ok(false)).then_some(step);
        self.fault = arrived.err();
    }

    pub const fn target(&self) -> Option<u32> {
        self.target
    }

    pub const fn is_finished(&self) -> bool {
        self.playback.is_at_end() || self.fault.is_some()
    }
}
