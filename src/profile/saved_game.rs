//! A game in progress, kept as its recording.
//!
//! It carries its replay and its record, so a point costs one small write, and a tab that is killed
//! leaves both behind.

use serde::{Deserialize, Serialize};

use super::document::{self, Document, Reader, bad_code, check_code, check_setup};
use super::{Origin, ReadError, Record, Replay, v1};
use crate::engine::Status;
use crate::replay::{Recording, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SaveState {
    Playing,
    /// A new game has begun in its slot, and has not yet scored.
    GivenUp,
    /// It waits only for its record and its replay to be stored.
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub state: SaveState,
    pub origin: Origin,
    pub replay: Replay,
    /// What it adds to the player's record. The autopilot's game adds nothing, not even a replay.
    pub record: Option<Record>,
}

impl SavedGame {
    /// `games` is how many games of its setup had been begun, with this one.
    pub fn new(id: u64, order: u64, games: u32, origin: Origin, run: &Run) -> Self {
        let (score, steps, setup) = (run.game().score(), run.game().steps(), &origin.setup);
        let on_the_day = origin.is_todays_daily();
        let mut record = Record { setup: setup.clone(), games, on_the_day, ..Record::default() };
        let (tally, is_sprint) = (run.game().tally(), run.game().setup().params().goal.is_some());
        let has_result = if is_sprint { run.game().status() == Status::Won } else { tally > 0 };
        record.stars = origin.plan.challenge.map_or(0, |it| it.stars_for(run.game()).into());
        if origin.can_set_best() && (run.undone == 0 || origin.is_puzzle()) && has_result {
            record.best = tally;
            record.best_ms = run.meals().time_of_score(tally);
            record.best_game = Some(id);
            record.splits = run.meals().splits(run.game().setup());
        }
        let code = run.recording().to_string();
        Self {
            state: SaveState::Playing,
            replay: Replay {
                id,
                order,
                setup: setup.clone(),
                score,
                steps,
                undone: run.undone,
                code,
            },
            record: (!origin.plan.autopilot).then_some(record),
            origin,
        }
    }

    pub const fn id(&self) -> u64 {
        self.replay.id
    }

    fn check(&self) -> Result<(), ReadError> {
        let setups = [&self.origin.setup, &self.replay.setup].into_iter();
        setups.chain(self.record.iter().map(|r| &r.setup)).try_for_each(|s| check_setup(s, 1))?;
        self.replay.code.parse::<Recording>().map_err(|error| bad_code(error, 1))?;
        self.origin.ghost.iter().try_for_each(|code| check_code(code, 1))
    }
}

/// Version 1 stored `null` for no game.
impl Document for Option<SavedGame> {
    const FORMAT: &'static str = "snake.game";

    fn read(data: &str, reader: &mut Reader) -> Result<Self, ReadError> {
        let game = match reader.version {
            1 => document::parse::<Option<v1::SavedGame>>(data)?
                .map(TryInto::try_into)
                .transpose()?,
            _ => Some(document::parse::<SavedGame>(data)?),
        };
        game.iter().try_for_each(SavedGame::check)?;
        Ok(game)
    }
}
