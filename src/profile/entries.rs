//! How each kind of entry is read: its earlier layouts, and its checks.

use super::document::{self, Document, Entry, Part, Reader, check_code, check_setup};
use super::{KeptMap, Preferences, ReadError, Record, Replay, SavedGame, StoredOrigin, v1, v2};
use crate::engine::Params;

impl Entry for Preferences {
    type Version1 = v1::Preferences;
    type Version2 = Self;
}

impl Entry for Record {
    type Version1 = v1::Record;
    type Version2 = v2::Record;

    fn check(&self, number: usize) -> Result<(), ReadError> {
        check_setup(&self.setup, number)
    }
}

impl Entry for Replay {
    type Version1 = v1::Replay;
    type Version2 = v2::Replay;

    fn check(&self, number: usize) -> Result<(), ReadError> {
        check_setup(&self.setup, number).and(check_code(&self.code, ReadError::BadReplay(number)))
    }
}

impl Entry for KeptMap {
    type Version1 = v2::KeptMap;
    type Version2 = v2::KeptMap;

    fn check(&self, number: usize) -> Result<(), ReadError> {
        let checked = self.code.as_deref().map_or(Ok(()), Params::verify_map_code);
        checked.map_err(|error| ReadError::BadMap(number).unless_newer(error))
    }
}

/// In an export.
impl Entry for SavedGame {
    type Version1 = v2::SavedGame;
    type Version2 = v2::SavedGame;

    fn check(&self, number: usize) -> Result<(), ReadError> {
        check_setup(&self.origin.setup, number).or(Err(ReadError::BadGame(number)))?;
        self.check_briefly(number)
    }
}

impl Part for Vec<SavedGame> {
    async fn read(json: &str, reader: &mut Reader<'_>) -> Result<Self, ReadError> {
        let mut games = Self::new();
        reader.entries(&document::parse::<Vec<_>>(json)?, |game| games.push(game)).await;
        Ok(games)
    }
}

/// Version 1 stored `null` for no game.
impl Document for Option<SavedGame> {
    const FORMAT: &'static str = "snake.game";
}

impl Part for Option<SavedGame> {
    async fn read(data: &str, reader: &mut Reader<'_>) -> Result<Self, ReadError> {
        let game = match reader.version {
            1 => document::parse::<Option<v1::SavedGame>>(data)?
                .map(TryInto::try_into)
                .transpose()?,
            2 => Some(document::parse::<v2::SavedGame>(data)?.into()),
            _ => Some(document::parse::<SavedGame>(data)?),
        };
        game.iter().try_for_each(|game| game.check_briefly(1))?;
        Ok(game)
    }
}

impl SavedGame {
    /// As far as is quick. The rest shows when it is continued.
    fn check_briefly(&self, number: usize) -> Result<(), ReadError> {
        let mut setups = self.record.iter().map(|it| &it.setup).chain([&self.replay.setup]);
        let StoredOrigin { plan, setup, .. } = &self.origin;
        if setups.any(|it| it != setup) || plan != setup && check_setup(plan, number).is_err() {
            return Err(ReadError::BadGame(number));
        }
        let mut codes = self.origin.ghost.iter().chain([&self.replay.code]);
        codes.try_for_each(|code| check_code(code, ReadError::BadGame(number)))
    }
}
