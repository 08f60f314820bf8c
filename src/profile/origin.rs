//! What a game was begun as, which says what it counts for and what "again" means.

use serde::{Deserialize, Serialize};
use time::Date;

use crate::engine::Setup;
use crate::journey::Challenge;
use crate::link::{Choice, Day, Name, Plan};
use crate::text::{Joint, Message, Text, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin<P = Plan> {
    pub plan: P,
    /// The record that it counts towards: its daily, stage or puzzle, or its setup with `fit` as the size it gave.
    pub setup: String,
    /// The player's date at the time.
    pub day: Day,
    /// The code of the run being raced.
    pub ghost: Option<String>,
    /// The player chose that run. A daily's retry has a ghost without being asked.
    pub is_race: bool,
    /// The name on that run, if it came as a challenge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sender: Option<Name>,
}

/// Its plan stays text until it is wanted, so that hundreds of games cost little to open.
pub type StoredOrigin = Origin<String>;

impl<P> Origin<P> {
    /// The code of the run that the player chose to race.
    pub fn race(&self) -> Option<&str> {
        self.ghost.as_deref().filter(|_| self.is_race)
    }

    fn with_plan<Q>(&self, plan: Q) -> Origin<Q> {
        let Self { day, is_race, sender, .. } = *self;
        Origin { plan, setup: self.setup.clone(), day, ghost: self.ghost.clone(), is_race, sender }
    }
}

impl StoredOrigin {
    pub fn read(&self) -> Option<Origin> {
        Some(self.with_plan(Plan::from_stored(&self.plan)?))
    }

    pub fn is_autopilots(&self) -> bool {
        self.plan.ends_with("&player=autopilot")
    }

    /// A race or the autopilot's game, which has a button that leads back to the player's own.
    pub fn is_excursion(&self) -> bool {
        self.is_race || self.is_autopilots()
    }

    /// Whether asking for one is asking for the other.
    pub fn shares_slot_with(&self, other: &Self) -> bool {
        let is_alike = self.setup == other.setup && self.choices() == other.choices();
        // One plan has two setups where `fit` gave another size once the phone was turned.
        (is_alike || self.plan == other.plan) && self.race() == other.race()
    }

    /// The seed and the player, with which a plan ends.
    fn choices(&self) -> &str {
        let start = self.plan.find("&seed=").or_else(|| self.plan.find("&player="));
        start.map_or("", |start| &self.plan[start..])
    }
}

impl Origin {
    pub fn new(plan: Plan, setup: Setup, day: Day) -> Self {
        Self {
            setup: plan.record_key(&setup),
            plan,
            day,
            ghost: None,
            is_race: false,
            sender: None,
        }
    }

    pub fn stored(&self) -> StoredOrigin {
        self.with_plan(self.plan.to_string())
    }

    /// A daily that was begun early counts as any other once its day has come.
    pub fn keep_up_with(&mut self, today: Date) {
        if self.is_future_daily() {
            self.day = Day(today);
        }
    }

    pub fn is_todays_daily(&self) -> bool {
        self.plan.daily() == Some(self.day.0)
    }

    pub fn is_future_daily(&self) -> bool {
        self.plan.daily() > Some(self.day.0)
    }

    /// Knowing the seed means knowing where the food will be.
    pub const fn has_chosen_seed(&self) -> bool {
        matches!(self.plan, Plan::Choice(Choice { seed: Some(_), .. }))
    }

    pub fn is_puzzle(&self) -> bool {
        self.plan.challenge().is_some_and(Challenge::is_puzzle)
    }

    pub fn can_set_best(&self) -> bool {
        !self.has_chosen_seed() && !self.is_future_daily() && !self.plan.is_autopilots()
    }

    pub fn name(&self) -> GameName {
        let is_fitted = self.plan.choice().is_some_and(|choice| choice.fit);
        let sized = is_fitted.then(|| Plan::from_stored(&self.setup)).flatten();
        let plan = sized.map_or(self.plan, |sized| self.plan.as_played(sized.params()));
        GameName { plan, is_race: self.is_race }
    }
}

/// What tells one game from another, in no language yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameName {
    pub plan: Plan,
    pub is_race: bool,
}

impl GameName {
    pub fn describe(self) -> Message {
        let setup = self.plan.describe();
        match self.plan.choice().and_then(|choice| choice.seed) {
            _ if self.is_race => phrase::race_of(setup),
            _ if self.plan.is_autopilots() => Joint::DOT.join([Text::Autopilot.into(), setup]),
            Some(seed) => Joint::DOT.join([setup, phrase::labelled(Text::Seed, seed.to_string())]),
            None => setup,
        }
    }
}
