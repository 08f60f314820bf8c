//! What a game was begun as, which says what it counts for and what "again" means.

use serde::{Deserialize, Serialize};

use crate::engine::Setup;
use crate::journey::Challenge;
use crate::link::{Day, Plan};
use crate::text::{Language, Text};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub plan: Plan,
    /// The record that it counts towards: its daily, stage or puzzle, or its setup with `fit` as the size it gave.
    pub setup: String,
    /// The player's date at the time.
    pub day: Day,
    /// The code of the run being raced.
    pub ghost: Option<String>,
    /// The player chose that run. A daily's retry has a ghost without being asked.
    pub is_race: bool,
}

impl Origin {
    pub fn new(plan: Plan, setup: Setup, day: Day) -> Self {
        let setup = if plan.has_fixed_seed() { plan.to_string() } else { setup.record_key() };
        Self { plan, setup, day, ghost: None, is_race: false }
    }

    pub fn is_todays_daily(&self) -> bool {
        self.plan.daily == Some(self.day.0)
    }

    pub fn is_future_daily(&self) -> bool {
        self.plan.daily > Some(self.day.0)
    }

    /// Knowing the seed means knowing where the food will be.
    pub const fn has_chosen_seed(&self) -> bool {
        self.plan.seed.is_some() && !self.plan.has_fixed_seed()
    }

    pub fn is_puzzle(&self) -> bool {
        self.plan.challenge.is_some_and(Challenge::is_puzzle)
    }

    pub fn can_set_best(&self) -> bool {
        !self.plan.params.lineup.is_versus()
            && !self.has_chosen_seed()
            && !self.is_future_daily()
            && !self.plan.autopilot
    }

    /// The code of the run that the player chose to race.
    pub fn race(&self) -> Option<&str> {
        self.ghost.as_deref().filter(|_| self.is_race)
    }

    /// A race or the autopilot's game, which has a button that leads back to the player's own.
    pub const fn is_excursion(&self) -> bool {
        self.is_race || self.plan.autopilot
    }

    /// One unfinished game is kept for each slot.
    pub fn shares_slot_with(&self, other: &Self) -> bool {
        let slot = |origin: &Self| (origin.plan.seed, origin.plan.autopilot);
        self.setup == other.setup && slot(self) == slot(other) && self.race() == other.race()
    }

    pub fn name(&self) -> GameName {
        let sized = Plan::from_stored(&self.setup).filter(|_| self.plan.fit).unwrap_or(self.plan);
        GameName { plan: Plan { params: sized.params, ..self.plan }, is_race: self.is_race }
    }
}

/// What tells one unfinished game from another, in no language yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameName {
    plan: Plan,
    is_race: bool,
}

impl GameName {
    pub fn describe(self, language: Language) -> String {
        let setup = self.plan.describe(language);
        match self.plan.seed {
            _ if self.is_race => language.fill(Text::RaceOf, &[&setup]),
            _ if self.plan.autopilot => format!("{} · {setup}", language.say(Text::Autopilot)),
            Some(seed) if !self.plan.has_fixed_seed() => {
                format!("{setup} · {} {seed}", language.say(Text::Seed))
            }
            _ => setup,
        }
    }
}
