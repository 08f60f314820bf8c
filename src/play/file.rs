//! Opening a file that the player picked: an export, a shared replay, or a map.

use super::{Destination, Notice, Session};
use crate::editor::Draft;
use crate::engine::{Map, SetupProblem};
use crate::link::{LinkError, map_in};
use crate::profile::{ImportError, ImportReport, ReadError};
use crate::replay::{Recording, is_meant_as_replay};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opened {
    Export(ImportReport),
    Replay,
    /// In the editor.
    Map,
}

impl Session {
    pub fn open_file(&mut self, text: &str) -> Result<Opened, Notice> {
        match self.store_mut().import(text) {
            Ok(report) => {
                self.catch_up();
                Ok(Opened::Export(report))
            }
            Err(ImportError::File(ReadError::NotJson)) if !is_meant_as_json(text) => {
                self.open_shared(text)
            }
            Err(error) => Err(Notice::Import(error)),
        }
    }

    fn open_shared(&mut self, text: &str) -> Result<Opened, Notice> {
        match (text.parse::<Recording>(), map_in(text), text.parse::<Map>()) {
            (Ok(recording), ..) => {
                self.go(&Destination::Watch(recording))?;
                return Ok(Opened::Replay);
            }
            (_, Some(linked), _) => {
                let damage = |error| LinkError::from(SetupProblem::MapCode(error));
                self.open_map_of(&linked.map_err(damage)?);
            }
            (Err(error), ..) if is_meant_as_replay(text) => return Err(error.into()),
            (.., Ok(map)) => self.open_map_of(&Draft::default().params().on_map(map)),
            (.., Err(fault)) if Map::is_meant_by(text) => {
                return Err(LinkError::from(SetupProblem::Map(fault)).into());
            }
            _ => return Err(ReadError::NotJson.into()),
        }
        Ok(Opened::Map)
    }
}

/// An export that is cut short holds codes too.
fn is_meant_as_json(text: &str) -> bool {
    text.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}').starts_with('{')
}
