//! A game in progress, kept as its recording.
//!
//! It carries its replay and its record, so a point costs one small write, and a tab that is killed
//! leaves both behind.

use serde::{Deserialize, Serialize};

use super::document::{self, Document, Entry, Part, Reader, check_code, check_setup};
use super::{Origin, Outcome, ReadError, Record, Replay, StoredOrigin, v1, v2};
use crate::engine::Status;
use crate::replay::Run;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SaveState {
    Playing,
    /// It was restarted, and no new game in its slot has got anywhere yet.
    GivenUp,
    /// It waits only for its record and its replay to be stored.
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub state: SaveState,
    pub origin: StoredOrigin,
    pub replay: Replay,
    /// What it adds to the player's record. The autopilot's game adds nothing, not even a replay.
    pub record: Option<Record>,
}

impl SavedGame {
    /// The store gives it its order and its counts.
    pub fn new(id: u64, played_at: u64, origin: &Origin, run: &Run) -> Self {
        let (game, setup) = (run.game(), &origin.setup);
        let on_the_day = origin.is_todays_daily();
        let mut record = Record { setup: setup.clone(), on_the_day, ..Record::default() };
        let (tally, is_sprint) = (game.tally(), game.setup().params().goal.is_some());
        let has_result = if is_sprint { game.status() == Status::Won } else { tally > 0 };
        record.stars = origin.plan.challenge.map_or(0, |it| it.stars_for(game).into());
        if origin.can_set_best() && (run.undone == 0 || origin.is_puzzle()) && has_result {
            record.best = tally;
            record.best_ms = run.meals().time_of_score(tally);
            record.best_game = Some(id);
            record.splits = run.meals().splits(game.setup());
        }
        let waits = game.status() == Status::Playing && !origin.is_trial;
        Self {
            state: if waits { SaveState::Playing } else { SaveState::Over },
            replay: Replay {
                id,
                order: played_at,
                played_at,
                setup: setup.clone(),
                score: game.score(),
                steps: game.steps(),
                undone: run.undone,
                outcome: Some(Outcome::of(game)),
                is_race: origin.is_race,
                code: run.recording().to_string(),
            },
            record: (!origin.plan.autopilot).then_some(record),
            origin: origin.stored(),
        }
    }

    pub const fn id(&self) -> u64 {
        self.replay.id
    }

    /// The same, as a game of its own.
    pub(super) fn with_id(mut self, id: u64) -> Self {
        self.replay.id = id;
        self.record.iter_mut().flat_map(|it| &mut it.best_game).for_each(|best| *best = id);
        self
    }

    /// One from before version 3 may have, until it is loaded.
    pub fn has_got_somewhere(&self) -> bool {
        self.replay.outcome.as_ref().is_none_or(Outcome::has_got_somewhere)
    }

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
