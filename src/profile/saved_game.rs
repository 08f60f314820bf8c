//! A game in progress, kept as its recording.
//!
//! It carries its replay and its record, so a point costs one small write, and a tab that is killed
//! leaves both behind.

use serde::{Deserialize, Serialize};

use super::{FirstTry, Origin, Outcome, Record, Replay, StoredOrigin};
use crate::engine::Status;
use crate::replay::{Run, segments};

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
        let on_the_day = origin.is_todays_daily() && game.eaten() > 0;
        let mut record = Record { setup: setup.clone(), on_the_day, ..Record::default() };
        let (tally, is_sprint) = (game.tally(), game.setup().params().goal.is_some());
        let has_result = if is_sprint { game.status() == Status::Won } else { tally > 0 };
        record.stars = origin.plan.challenge().map_or(0, |it| it.stars_for(game).into());
        let is_fair = origin.can_set_best() && (run.undone == 0 || origin.is_puzzle());
        if is_fair && has_result && game.versus().is_none() {
            record.best = tally;
            record.best_ms = run.meals().time_of_score(tally);
            record.best_game = Some(id);
            record.splits = run.meals().splits(game.setup());
        }
        if is_fair && is_sprint && !has_result && !origin.plan.is_trial() && game.versus().is_none()
        {
            record.furthest = tally;
        }
        if is_fair && is_sprint && origin.plan.choice().is_some() && !game.setup().is_by_step() {
            record.segments = segments(&run.meals().splits(game.setup())).collect();
        }
        if is_fair && origin.plan.has_fixed_seed() && game.status() != Status::Playing {
            record.first = Some(FirstTry { ended_at: played_at, mark: Some(run.mark()) });
        }
        let waits = game.status() == Status::Playing && !origin.plan.is_trial();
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
            record: (!origin.plan.is_autopilots()).then_some(record),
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
}
