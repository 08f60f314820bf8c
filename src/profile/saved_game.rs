//! The game in progress, kept as its recording.

use serde::Serialize;

use super::document::{Document, bad_code, check_code, check_setup};
use super::storage::Merge;
use super::{ReadError, v1};
use crate::replay::Recording;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SavedGame {
    pub id: u64,
    /// The query that asked for it, which says what it counts for and what "again" means.
    pub plan: String,
    pub code: String,
    /// The code of the run being raced.
    pub ghost: Option<String>,
}

impl Document for Option<SavedGame> {
    const FORMAT: &'static str = "snake.game";
    type Version1 = v1::GameInProgress;

    fn check(&self) -> Result<(), ReadError> {
        let Some(game) = self else { return Ok(()) };
        check_setup(&game.plan, 0)?;
        // Played, not just verified: one that cannot be restored must not be saved over.
        let played = game.code.parse().and_then(|recording: Recording| recording.play());
        played.map_err(|error| bad_code(error, 0))?;
        game.ghost.iter().try_for_each(|code| check_code(code, 0))
    }
}

impl Merge for Option<SavedGame> {
    fn absorb(&mut self, stored: Self, has_unsaved_changes: bool) {
        if !has_unsaved_changes {
            *self = stored;
        }
    }
}
