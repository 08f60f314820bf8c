//! Which round each request leads to. It reads the player's data, and changes nothing.

use time::Date;

use super::live_game::LiveGame;
use super::watched_replay::WatchedReplay;
use super::{Host, Round};
use crate::link::{Link, LinkError, Plan};
use crate::profile::{ProfileStore, SavedGame};
use crate::replay::{Ghost, Recording, Run};

/// What an address, the menu or a button asks for.
#[derive(Clone, Debug)]
pub enum Destination {
    /// The unfinished game, or else a new one on the player's last setup.
    Home,
    /// The unfinished game if it is one of this plan, or else a new one.
    Linked(Plan),
    /// A new game, whose setup becomes the player's last.
    Chosen(Plan),
    /// The game on offer.
    Continue,
    /// A new game like the one on screen.
    Again,
    /// What is left when a request fails.
    DefaultGame,
    Watch(Recording),
    /// The recording's setup and seed, against its ghost. The date is the daily that it may be of.
    Race(Recording, Option<Date>),
}

impl From<Link> for Destination {
    fn from(link: Link) -> Self {
        match link {
            Link::Plain => Self::Home,
            Link::Game(plan) => Self::Linked(plan),
            Link::Replay(recording) => Self::Watch(recording),
        }
    }
}

pub struct Navigator<'a> {
    pub host: &'a dyn Host,
    pub store: &'a ProfileStore,
    pub offer: Option<&'a SavedGame>,
    pub on_screen: &'a Round,
}

impl Navigator<'_> {
    pub fn round_for(&self, destination: &Destination) -> Result<Round, LinkError> {
        match destination {
            Destination::Home => self.resume_or_last_setup(self.unfinished()),
            Destination::Linked(plan) => self.linked(*plan),
            Destination::Chosen(plan) => self.new_game(*plan, None),
            Destination::Continue => self.resume_or_last_setup(self.offered()),
            Destination::Again => self.again(),
            Destination::DefaultGame => self.new_game(Plan::default(), None),
            Destination::Watch(recording) => {
                Ok(Round::replay(WatchedReplay::new(recording.clone())?))
            }
            Destination::Race(recording, daily) => self.race(recording, *daily),
        }
    }

    fn unfinished(&self) -> Option<LiveGame> {
        LiveGame::restore(self.store.saved_game().or(self.offer)?)
    }

    fn offered(&self) -> Option<LiveGame> {
        let offer = self.offer?;
        // Another tab may have played it on since it was offered.
        let latest = self.store.saved_game().filter(|saved| saved.id == offer.id);
        LiveGame::restore(latest.unwrap_or(offer))
    }

    fn resume_or_last_setup(&self, game: Option<LiveGame>) -> Result<Round, LinkError> {
        match game {
            Some(game) => Ok(Round::paused(game)),
            None => self.new_game(self.store.profile().preferences.plan(), None),
        }
    }

    fn linked(&self, plan: Plan) -> Result<Round, LinkError> {
        let setup = plan.setup(self.host.screen_holds())?;
        let is_asked_for = |saved: &LiveGame| {
            saved.game().setup() == setup
                && plan.seed.is_none_or(|seed| seed == saved.run.recording().seed())
                && plan.daily.is_none_or(|date| saved.plan.daily == Some(date))
                && (saved.plan.autopilot || !plan.autopilot)
        };
        match self.unfinished().filter(is_asked_for) {
            Some(game) => Ok(Round::paused(game)),
            None => self.new_game(plan, None),
        }
    }

    fn again(&self) -> Result<Round, LinkError> {
        let Some(live) = self.on_screen.live() else { return self.resume_or_last_setup(None) };
        // A daily picks its ghost afresh, since this may have been the day's best.
        let ghost = live.ghost.as_ref().filter(|_| live.plan.daily.is_none());
        self.new_game(live.plan, ghost.map(Ghost::rewound))
    }

    fn race(&self, recording: &Recording, daily: Option<Date>) -> Result<Round, LinkError> {
        let (params, seed) = (*recording.setup().params(), Some(recording.seed()));
        // A shared run of today's daily makes the race an attempt at it.
        let daily = Plan::daily(daily.unwrap_or_else(|| self.host.today()));
        let is_daily = (daily.params, daily.seed) == (params, seed);
        let plan = if is_daily { daily } else { Plan { params, seed, ..Plan::default() } };
        self.new_game(plan, Some(Ghost::new(recording.clone())?))
    }

    fn new_game(&self, plan: Plan, ghost: Option<Ghost>) -> Result<Round, LinkError> {
        let setup = plan.setup(self.host.screen_holds())?;
        let run = Run::new(setup, plan.seed.unwrap_or_else(|| self.host.fresh_seed()));
        let ghost = ghost.or_else(|| self.best_of_the_day(plan.daily?));
        Ok(Round::ready(LiveGame::new(plan, run, ghost)))
    }

    fn best_of_the_day(&self, date: Date) -> Option<Ghost> {
        let best = self.store.replay_list().best_of(self.store.profile().daily(date)?)?;
        Ghost::new(best.code.parse().ok()?).ok()
    }
}
