//! Opening a file that the player picked: an export, or a shared replay.

use super::{Destination, Notice, Session};
use crate::profile::ReadError;
use crate::replay::verify;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opened {
    Export { records: usize },
    Replay,
}

impl Session {
    pub fn open_file(&mut self, text: &str) -> Result<Opened, Notice> {
        match self.store_mut().import(text) {
            Ok(records) => Ok(Opened::Export { records }),
            Err(ReadError::NotJson) if text.contains("#replay=") || verify(text).is_ok() => {
                self.go(&Destination::Watch(text.parse()?))?;
                Ok(Opened::Replay)
            }
            Err(error) => Err(Notice::File(error)),
        }
    }
}
