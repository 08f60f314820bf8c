//! Opening a file that the player picked: an export, or a shared replay.

use super::{Destination, Notice, Session};
use crate::profile::{ImportError, ReadError};
use crate::replay::verify;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opened {
    Export { records: usize },
    Replay,
}

impl Session {
    pub fn open_file(&mut self, text: &str) -> Result<Opened, Notice> {
        let has_link = text.contains("#replay=") || text.contains("#race=");
        match self.store_mut().import(text) {
            Ok(records) => Ok(Opened::Export { records }),
            Err(ImportError::File(ReadError::NotJson)) if has_link || verify(text).is_ok() => {
                self.go(&Destination::Watch(text.parse()?))?;
                Ok(Opened::Replay)
            }
            Err(error) => Err(Notice::Import(error)),
        }
    }
}
