//! Opening a file that the player picked: an export, a shared replay, or a map.

use crate::editor::Draft;
use crate::engine::{Map, Params, SetupProblem};
use crate::link::{LinkError, SharedRun, map_in, sender_in};
use crate::play::session::{Destination, Notice, Session};
use crate::profile::{ExportFile, ImportReport, Pauses, ReadError};
use crate::replay::{Recording, is_meant_as_replay};

/// What a file turned out to hold.
pub enum PickedFile {
    Export(Box<ExportFile>),
    Replay(Box<SharedRun>),
    Map(Box<Params>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opened {
    Export(ImportReport),
    Replay,
    /// In the editor.
    Map,
}

impl PickedFile {
    pub async fn read(text: &str, pauses: &mut Pauses) -> Result<Self, Notice> {
        pauses.pause_if_late().await;
        let export = export_in(text);
        let file = match ExportFile::read(export.unwrap_or(text), pauses).await {
            Err(ReadError::NotJson) if export.is_none() => Self::read_shared(text, pauses).await?,
            file => Self::Export(file?.into()),
        };
        pauses.pause_if_late().await;
        Ok(file)
    }

    async fn read_shared(text: &str, pauses: &mut Pauses) -> Result<Self, Notice> {
        let replay_error = match text.parse::<Recording>() {
            Ok(recording) => {
                pauses.pause_if_late().await;
                let run = SharedRun { recording, sender: sender_in(text), daily: None };
                return Ok(Self::Replay(run.into()));
            }
            Err(error) => error,
        };
        pauses.pause_if_late().await;
        if let Some(linked) = map_in(text) {
            let damage = |error| LinkError::from(SetupProblem::MapCode(error));
            return Ok(Self::Map(linked.map_err(damage)?.into()));
        }
        pauses.pause_if_late().await;
        if is_meant_as_replay(text) {
            return Err(replay_error.into());
        }
        pauses.pause_if_late().await;
        match text.parse::<Map>() {
            Ok(map) => Ok(Self::Map(Draft::default().params().on_map(map).into())),
            Err(fault) if Map::is_meant_by(text) => {
                Err(LinkError::from(SetupProblem::Map(fault)).into())
            }
            Err(_) => Err(ReadError::NotJson.into()),
        }
    }

    pub fn open_in(self, session: &mut Session) -> Result<Opened, Notice> {
        match self {
            Self::Export(export) => {
                let report = session.store_mut().import(*export)?;
                session.catch_up();
                Ok(Opened::Export(report))
            }
            Self::Replay(run) => {
                let way =
                    if run.sender.is_some() { Destination::Invitation } else { Destination::Watch };
                session.go(&way(*run))?;
                Ok(Opened::Replay)
            }
            Self::Map(params) => {
                session.open_editor().open_map_of(&params);
                Ok(Opened::Map)
            }
        }
    }
}

/// Without any words or code fence round it. Even one that is cut short holds codes, and is no link.
fn export_in(text: &str) -> Option<&str> {
    let rest = &text[text.find('{').filter(|_| text.contains("snake.export"))?..];
    Some(rest.rfind('}').map_or(rest, |end| &rest[..=end]))
}
