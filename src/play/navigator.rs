//! Which round each request leads to. It reads the player's data, and changes nothing.

use time::Date;

use super::live_game::LiveGame;
use super::watched_replay::WatchedReplay;
use super::{Host, Round};
use crate::engine::{Game, Setup};
use crate::journey::Challenge;
use crate::link::{Day, Link, LinkError, Plan};
use crate::profile::{Origin, ProfileStore, SaveState, SavedGame, StorageError};
use crate::replay::{CodeError, Ghost, Recording, Run};

/// About one seed in sixty suits a first game.
const FIRST_GAME_TRIES: u64 = 2000;

/// What an address, the menu or a button asks for.
#[derive(Clone, Debug)]
pub enum Destination {
    /// The latest unfinished game, or else a new one on the player's last setup.
    Home,
    /// The same, but out of a race or the autopilot's game, and never into another.
    OwnGame,
    /// The unfinished game of this plan, or else a new one.
    Linked(Plan),
    /// The same, and its setup becomes the player's last.
    Chosen(Plan),
    /// A new game on the editor's map.
    Trial(Plan),
    /// The unfinished game with this id.
    Continue(u64),
    /// A new game like the one on screen.
    Again,
    /// The game on screen as it was left elsewhere, or else another like it.
    Latest,
    /// What is left when a request fails.
    DefaultGame,
    Watch(Recording),
    /// The recording's setup and seed, against its ghost. The date is the daily that it may be of.
    Race(Recording, Option<Date>),
}

impl From<Link> for Destination {
    fn from(link: Link) -> Self {
        match link {
            Link::Plain | Link::Editor => Self::Home,
            Link::Game(plan) => Self::Linked(plan),
            Link::Replay(recording) => Self::Watch(recording),
            Link::Race(recording, daily) => Self::Race(recording, daily),
        }
    }
}

pub struct Navigator<'a> {
    pub host: &'a dyn Host,
    pub store: &'a ProfileStore,
    pub on_screen: &'a Round,
}

/// Why a request leads nowhere.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum DeadEnd {
    #[error(transparent)]
    Refused(#[from] LinkError),
    /// The saved game with this id cannot be played.
    #[error("{1}")]
    Spoilt(u64, StorageError),
}

impl From<CodeError> for DeadEnd {
    fn from(error: CodeError) -> Self {
        Self::Refused(error.into())
    }
}

type Outcome = Result<Round, DeadEnd>;

impl Navigator<'_> {
    pub fn round_for(&self, destination: &Destination) -> Outcome {
        match destination {
            Destination::OwnGame if !self.on_screen.is_replay() => self.home(self.latest_own()),
            Destination::Home | Destination::OwnGame => self.home(self.store.latest_unfinished()),
            // To watch it win is not to take up a game that was taken over from it.
            Destination::Chosen(plan) if plan.autopilot => self.new_game(*plan),
            Destination::Linked(plan) | Destination::Chosen(plan) => self.linked(*plan),
            Destination::Trial(plan) => self.trial(*plan),
            // Another tab may have finished it since it was offered.
            Destination::Continue(id) => {
                let saved = self.store.unfinished_game(*id);
                saved.map_or_else(|| self.home(None), |saved| self.resume(saved))
            }
            Destination::Again => match self.on_screen.live() {
                Some(live) => self.again(&live.origin),
                None => self.home(None),
            },
            Destination::Latest => match self.on_screen.live() {
                Some(live) => self.latest_of(live),
                None => self.home(None),
            },
            Destination::DefaultGame => self.new_game(Plan::default()),
            Destination::Watch(recording) => self.watch(recording),
            // A match has no score for a ghost to set.
            Destination::Race(recording, _) if recording.setup().lineup().is_versus() => {
                self.watch(recording)
            }
            Destination::Race(recording, daily) => self.race(recording, *daily),
        }
    }

    fn home(&self, latest: Option<&SavedGame>) -> Outcome {
        let plan = self.store.profile().preferences.plan();
        let is_new = self.store.profile().records.is_empty();
        match latest {
            Some(given_up) if given_up.state == SaveState::GivenUp => {
                self.again(&origin_of(given_up)?)
            }
            // One that is past a limit says so when it is asked for, and not on every visit.
            Some(game) => match self.resume(game) {
                Err(DeadEnd::Refused(_)) => self.linked(plan),
                outcome => outcome,
            },
            None if is_new && plan == Plan::first_visit() => self.first_game(plan),
            None => self.linked(plan),
        }
    }

    /// Its first food lies straight ahead, so that one press is enough to score.
    fn first_game(&self, plan: Plan) -> Outcome {
        let (setup, fresh) = (self.setup_of(plan)?, self.host.fresh_seed());
        let mut seeds = (0..FIRST_GAME_TRIES).map(|tries| fresh.wrapping_add(tries));
        let seed = seeds.find(|&seed| has_food_ahead(&Game::new(setup, seed))).unwrap_or(fresh);
        Ok(self.ready(self.origin(plan, setup), Run::new(setup, seed), None))
    }

    fn latest_own(&self) -> Option<&SavedGame> {
        let latest = self.store.latest_that(&|game| !game.origin.is_excursion());
        latest.filter(|game| !self.store.was_passed_over(game))
    }

    fn latest_of(&self, live: &LiveGame) -> Outcome {
        let ended = self.store.replay_list().get(live.id).filter(|replay| replay.has_ended());
        match (self.store.unfinished_game(live.id), ended) {
            (Some(saved), _) => self.resume(saved),
            (None, Some(ended)) => Ok(Round::paused(LiveGame::restore(
                live.origin.clone(),
                ended,
                self.host.stopwatch(),
            )?)),
            (None, None) => self.again(&live.origin),
        }
    }

    fn resumable(&self, is_wanted: &dyn Fn(&SavedGame) -> bool) -> Option<&SavedGame> {
        self.store.latest_that(&|game| game.state == SaveState::Playing && is_wanted(game))
    }

    fn resume(&self, saved: &SavedGame) -> Outcome {
        let mut origin = origin_of(saved)?;
        origin.keep_up_with(self.host.today());
        match LiveGame::restore(origin, &saved.replay, self.host.stopwatch()) {
            Err(LinkError::Replay(error)) => Err(DeadEnd::Spoilt(saved.id(), error.into())),
            game => Ok(Round::paused(game?)),
        }
    }

    fn linked(&self, plan: Plan) -> Outcome {
        let asked = self.origin(plan, self.setup_of(plan)?).stored();
        let has_its_seed = |game: &SavedGame| {
            let (theirs, code) = (&game.origin, &game.replay.code);
            (&theirs.setup, theirs.is_autopilots(), theirs.is_race)
                == (&asked.setup, plan.autopilot, false)
                && code.parse().is_ok_and(|it: Recording| Some(it.seed()) == plan.seed)
        };
        // The very plan comes first, since `fit` gives another size once the phone is turned.
        let saved = (self
            .resumable(&|game| game.origin.plan == asked.plan && !game.origin.is_race))
        .or_else(|| self.resumable(&|game| game.origin.shares_slot_with(&asked)))
        .or_else(|| plan.seed.and_then(|_| self.resumable(&has_its_seed)));
        saved.map_or_else(|| self.new_game(plan), |saved| self.resume(saved))
    }

    fn watch(&self, recording: &Recording) -> Outcome {
        recording.setup().check_limits().map_err(LinkError::from)?;
        Ok(Round::replay(WatchedReplay::new(recording.clone(), self.host.stopwatch())?))
    }

    fn ready(&self, origin: Origin, run: Run, ghost: Option<Ghost>) -> Round {
        Round::ready(LiveGame::new(origin, run, ghost, self.host.stopwatch()))
    }

    fn trial(&self, plan: Plan) -> Outcome {
        let setup = self.setup_of(plan)?;
        let origin = Origin { is_trial: true, ..self.origin(plan, setup) };
        Ok(self.ready(origin, Run::new(setup, self.host.fresh_seed()), None))
    }

    fn again(&self, last: &Origin) -> Outcome {
        let follows_the_calendar = last.is_todays_daily() && !last.is_race;
        match self.host.today() {
            today if follows_the_calendar && today != last.day.0 => self.linked(Plan::daily(today)),
            _ if last.is_trial => self.trial(last.plan),
            _ => match last.race() {
                Some(code) => self.new_race(last.plan, code, code.parse()?),
                None => self.new_game(last.plan),
            },
        }
    }

    fn race(&self, recording: &Recording, daily: Option<Date>) -> Outcome {
        let (params, seed) = (*recording.setup().params(), Some(recording.seed()));
        // A shared run of a daily or a stage makes the race an attempt at it. Its sender may be a day away.
        let today = self.host.today();
        let days = [daily, Some(today), today.previous_day(), today.next_day()];
        let mut dailies = days.into_iter().flatten().map(Plan::daily);
        let daily = dailies.find(|daily| (daily.params, daily.seed) == (params, seed));
        let challenge = Challenge::of(&recording.setup(), recording.seed()).map(Plan::challenge);
        let plan = daily.or(challenge).unwrap_or(Plan { params, seed, ..Plan::default() });
        let code = recording.to_string();
        let saved = self.resumable(&|game| game.origin.race() == Some(&code));
        let begin = || self.new_race(plan, &code, recording.clone());
        saved.map_or_else(begin, |saved| self.resume(saved))
    }

    fn new_race(&self, plan: Plan, code: &str, recording: Recording) -> Outcome {
        let (origin, run) = self.begin(plan)?;
        let ghost = Ghost::new(recording, self.host.stopwatch())?;
        Ok(self.ready(
            Origin { ghost: Some(code.into()), is_race: true, ..origin },
            run,
            Some(ghost),
        ))
    }

    fn new_game(&self, plan: Plan) -> Outcome {
        let (origin, run) = self.begin(plan)?;
        let (code, ghost) = self.best_to_race(plan, run.game().setup()).unzip();
        Ok(self.ready(Origin { ghost: code, ..origin }, run, ghost))
    }

    fn begin(&self, plan: Plan) -> Result<(Origin, Run), LinkError> {
        let setup = self.setup_of(plan)?;
        let seed = plan.seed.unwrap_or_else(|| self.host.fresh_seed());
        Ok((self.origin(plan, setup), Run::new(setup, seed)))
    }

    fn setup_of(&self, plan: Plan) -> Result<Setup, LinkError> {
        // Measuring lays the page out, so it is done only when asked for.
        let size = if plan.fit { self.host.screen_holds() } else { plan.params.size };
        Ok(plan.setup(size)?)
    }

    fn origin(&self, plan: Plan, setup: Setup) -> Origin {
        Origin::new(plan, setup, Day(self.host.today()))
    }

    /// A daily's or a stage's, unless the stage has been redrawn since.
    fn best_to_race(&self, plan: Plan, setup: Setup) -> Option<(String, Ghost)> {
        let is_raced = plan.has_fixed_seed() && !setup.is_by_step();
        let record = is_raced.then(|| self.store.profile().records.get(&plan.to_string()))??;
        let code = &self.store.replay_list().best_of(record)?.code;
        let is_alike = |best: &Recording| (best.setup(), Some(best.seed())) == (setup, plan.seed);
        let best = code.parse().ok().filter(is_alike)?;
        Some((code.clone(), Ghost::new(best, self.host.stopwatch()).ok()?))
    }
}

fn origin_of(saved: &SavedGame) -> Result<Origin, DeadEnd> {
    saved.origin.read().ok_or(DeadEnd::Spoilt(saved.id(), StorageError::Unreadable))
}

/// Near enough to be reached soon, and with room to turn after it.
fn has_food_ahead(game: &Game) -> bool {
    let head = game.scene().snake().head().cell;
    game.foods().any(|food| food.y == head.y && (head.x + 4..head.x + 8).contains(&food.x))
}
