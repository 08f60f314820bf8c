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
        let export = export_in(text);
        match self.store_mut().import(export.unwrap_or(text)) {
            Ok(report) => {
                self.catch_up();
                Ok(Opened::Export(report))
            }
            Err(ImportError::File(ReadError::NotJson)) if export.is_none() => {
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

/// Without any words or code fence round it. Even one that is cut short holds codes, and is no link.
fn export_in(text: &str) -> Option<&str> {
    let rest = &text[text.find('{').filter(|_| text.contains("snake.export"))?..];
    Some(rest.rfind('}').map_or(rest, |end| &rest[..=end]))
}
