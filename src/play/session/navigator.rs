//! Which play each request leads to. It reads the player's data, and changes nothing.

use super::{Destination, Host, Play};
use crate::engine::{Game, Setup};
use crate::link::{Choice, Day, LinkError, Name, Plan, SharedRun};
use crate::play::attempt::Attempt;
use crate::play::kinds::{Kind, Makers, Provenance};
use crate::profile::aid::laid_over;
use crate::profile::{self, Origin, ProfileStore, SaveState, SavedGame, Sender, StorageError};
use crate::replay::{CodeError, Ghost, Recording, Run};

/// About one seed in sixty suits a first game.
const FIRST_GAME_TRIES: u64 = 2000;

pub struct Navigator<'a> {
    pub host: &'a dyn Host,
    pub store: &'a ProfileStore,
    pub makers: &'a Makers,
    pub on_screen: &'a Play,
}

/// Why a request leads nowhere.
#[derive(Clone, Copy, Debug)]
pub enum DeadEnd {
    Refused(LinkError),
    /// The saved game with this id cannot be played.
    Spoilt(u64, StorageError),
    /// The code of this kind has not come yet.
    Lacking(Kind),
}

impl<E: Into<LinkError>> From<E> for DeadEnd {
    fn from(error: E) -> Self {
        Self::Refused(error.into())
    }
}

type Outcome = Result<Play, DeadEnd>;

impl Navigator<'_> {
    pub fn play_for(&self, destination: &Destination) -> Outcome {
        let play = self.find(destination)?;
        // Whoever steers there, the arena's views come with its kind.
        let can_be_shown = play.game().arena().is_none() || self.makers.has(Kind::Arena);
        if can_be_shown { Ok(play) } else { Err(DeadEnd::Lacking(Kind::Arena)) }
    }

    fn find(&self, destination: &Destination) -> Outcome {
        match (destination, self.on_screen.attempt()) {
            (Destination::Home | Destination::Editor, _) => {
                self.home(self.store.latest_unfinished())
            }
            (Destination::OwnGame, _) => self.home(self.latest_own()),
            (&Destination::Linked(plan), _) => self.linked(plan),
            // To watch it win is not to take up a game that was taken over from it.
            (&Destination::Demonstration(choice), _) => self.new_game(Plan::Choice(choice)),
            (&Destination::Chosen(choice), _) => self.linked(self.aided(choice)),
            // Another tab may have finished it since it was offered.
            (&Destination::Continue(id), _) => {
                let saved = self.store.unfinished_game(id);
                saved.map_or_else(|| self.home(None), |saved| self.resume(saved))
            }
            (Destination::Again, Some(attempt)) => self.again(&attempt.origin),
            (Destination::Latest, Some(attempt)) => self.latest_of(attempt),
            (Destination::Again | Destination::Latest, None) => self.home(None),
            (Destination::DefaultGame, _) => self.new_game(Plan::default()),
            (Destination::Watch(run), _) => self.recorded(Kind::Replay, run),
            // Among other snakes, a ghost would mean nothing.
            (Destination::Invitation(run) | Destination::Race(run), _)
                if !run.recording.setup().lineup().is_alone() =>
            {
                self.recorded(Kind::Replay, &run.recording.clone().into())
            }
            (Destination::Invitation(run), _) => self.recorded(Kind::Invitation, run),
            (Destination::Race(run), _) => self.race(run),
        }
    }

    fn aided(&self, choice: Choice) -> Plan {
        Plan::Choice(laid_over(choice, self.store.profile().preferences.guide))
    }

    fn home(&self, latest: Option<&SavedGame>) -> Outcome {
        let plan = self.aided(self.store.profile().preferences.choice());
        let is_new = self.store.profile().records.is_empty();
        let outcome = match latest {
            Some(game) if game.state == SaveState::GivenUp => self.again(&origin_of(game)?),
            Some(game) => self.resume(game),
            None if is_new && plan == Plan::Choice(Choice::first_visit()) => {
                return self.first_game(plan);
            }
            None => return self.linked(plan),
        };
        // One that is past a limit says so when it is asked for, and not on every visit.
        if let Err(DeadEnd::Refused(_)) = outcome { self.linked(plan) } else { outcome }
    }

    /// Its first food lies straight ahead, so that one press is enough to score.
    fn first_game(&self, plan: Plan) -> Outcome {
        let (setup, fresh) = (self.setup_of(plan)?, self.host.fresh_seed());
        let mut seeds = (0..FIRST_GAME_TRIES).map(|tries| fresh.wrapping_add(tries));
        let seed = seeds.find(|&seed| has_food_ahead(&Game::new(setup, seed))).unwrap_or(fresh);
        self.ready(self.origin(plan, setup), Run::new(setup, seed), None)
    }

    fn latest_own(&self) -> Option<&SavedGame> {
        let latest = self.store.latest_that(&|game| !game.origin.is_excursion());
        latest.filter(|game| !self.store.was_passed_over(game))
    }

    fn latest_of(&self, attempt: &Attempt) -> Outcome {
        let ended = self.store.replay_list().get(attempt.id).filter(|replay| replay.has_ended());
        match (self.store.unfinished_game(attempt.id), ended) {
            (Some(saved), _) => self.resume(saved),
            (None, Some(ended)) => self.restore(attempt.origin.clone(), ended),
            (None, None) => self.again(&attempt.origin),
        }
    }

    fn resumable(&self, is_wanted: &dyn Fn(&SavedGame) -> bool) -> Option<&SavedGame> {
        self.store.latest_that(&|game| game.state == SaveState::Playing && is_wanted(game))
    }

    fn resume(&self, saved: &SavedGame) -> Outcome {
        let mut origin = origin_of(saved)?;
        origin.keep_up_with(self.host.today());
        match self.restore(origin, &saved.replay) {
            Err(DeadEnd::Refused(LinkError::Replay(error))) => {
                Err(DeadEnd::Spoilt(saved.id(), error.into()))
            }
            play => play,
        }
    }

    fn restore(&self, origin: Origin, replay: &profile::Replay) -> Outcome {
        let recording: Recording = replay.code.parse()?;
        recording.setup().check_limits()?;
        let origin = Origin { plan: origin.plan.as_recorded(&recording), ..origin };
        // The game is worth having even without its ghost.
        let ghost = origin.ghost.as_ref().and_then(|code| self.ghost(code.parse().ok()?).ok());
        let attempt =
            Attempt::new(origin, Run::at_start_of(&recording), ghost, self.host.stopwatch());
        // Only games that people have steered are saved.
        let (kind, attempt) = (Kind::by_hand(&attempt), attempt.continuing(replay, recording));
        self.makers.make(kind, attempt).map(Play::loading).map_err(DeadEnd::Lacking)
    }

    fn linked(&self, plan: Plan) -> Outcome {
        let Some(saved) = self.waiting_for(plan)? else { return self.new_game(plan) };
        self.resume(saved)
    }

    fn waiting_for(&self, plan: Plan) -> Result<Option<&SavedGame>, LinkError> {
        if plan.is_trial() {
            return Ok(None);
        }
        let (asked, seed) = (self.origin(plan, self.setup_of(plan)?).stored(), plan.seed());
        let has_its_seed = |game: &SavedGame| {
            let (theirs, code) = (&game.origin, &game.replay.code);
            (&theirs.setup, theirs.is_autopilots(), theirs.is_race)
                == (&asked.setup, plan.is_autopilots(), false)
                && code.parse().is_ok_and(|it: Recording| Some(it.seed()) == seed)
        };
        // The very plan comes first, since `fit` gives another size once the phone is turned.
        let of_the_plan =
            self.resumable(&|game| game.origin.plan == asked.plan && !game.origin.is_race);
        Ok(of_the_plan
            .or_else(|| self.resumable(&|game| game.origin.shares_slot_with(&asked)))
            .or_else(|| seed.and_then(|_| self.resumable(&has_its_seed))))
    }

    fn recorded(&self, kind: Kind, run: &SharedRun) -> Outcome {
        run.recording.setup().check_limits()?;
        let make = self.makers.of_recordings(kind).map_err(DeadEnd::Lacking)?;
        let provenance = Provenance { plan: self.plan_of(run), sender: self.sender_of(run) };
        Ok(Play::ready(make(run.recording.clone(), provenance, self.host.stopwatch())?))
    }

    fn plan_of(&self, run: &SharedRun) -> Plan {
        Plan::of(&run.recording, run.daily.unwrap_or_else(|| self.host.today()))
    }

    /// Players open their own links too. Two short runs can be alike, so the name must also fit.
    fn sender_of(&self, run: &SharedRun) -> Option<Sender> {
        let (name, code) = (run.sender?, run.recording.to_string());
        let may_be_own = name.is_empty() || name == self.store.profile().preferences.name;
        (!may_be_own || !self.store.replay_list().has_code(&code)).then(|| Sender::of(name, &code))
    }

    fn ready(&self, origin: Origin, run: Run, ghost: Option<Ghost>) -> Outcome {
        let attempt = Attempt::new(origin, run, ghost, self.host.stopwatch());
        self.makers.make(Kind::of(&attempt), attempt).map(Play::ready).map_err(DeadEnd::Lacking)
    }

    fn again(&self, last: &Origin) -> Outcome {
        let today = self.host.today();
        match last.race() {
            Some(code) => self.new_race(last.plan, code, code.parse()?, last.sender),
            None if last.is_todays_daily() && today != last.day.0 => {
                self.linked(Plan::Daily(today))
            }
            None => self.new_game(last.plan.current()),
        }
    }

    /// A shared run of a daily or a stage makes the race an attempt at it.
    fn race(&self, run: &SharedRun) -> Outcome {
        let code = run.recording.to_string();
        let saved = self.resumable(&|game| game.origin.race() == Some(&code));
        let begin = || self.new_race(self.plan_of(run), &code, run.recording.clone(), run.sender);
        saved.map_or_else(begin, |saved| self.resume(saved))
    }

    fn new_race(
        &self,
        plan: Plan,
        code: &str,
        recording: Recording,
        sender: Option<Name>,
    ) -> Outcome {
        let (origin, run) = self.begin(plan.as_recorded(&recording))?;
        let origin = Origin { ghost: Some(code.into()), is_race: true, sender, ..origin };
        self.ready(origin, run, Some(self.ghost(recording)?))
    }

    fn new_game(&self, plan: Plan) -> Outcome {
        let (origin, run) = self.begin(plan)?;
        let (code, ghost) = self.best_to_race(plan, run.game().setup()).unzip();
        self.ready(Origin { ghost: code, ..origin }, run, ghost)
    }

    fn begin(&self, plan: Plan) -> Result<(Origin, Run), LinkError> {
        let setup = self.setup_of(plan)?;
        let seed = plan.seed().unwrap_or_else(|| self.host.fresh_seed());
        Ok((self.origin(plan, setup), Run::new(setup, seed)))
    }

    fn setup_of(&self, plan: Plan) -> Result<Setup, LinkError> {
        Ok(plan.setup(|| self.host.screen_holds())?)
    }

    fn origin(&self, plan: Plan, setup: Setup) -> Origin {
        Origin::new(plan, setup, Day(self.host.today()))
    }

    fn ghost(&self, recording: Recording) -> Result<Ghost, CodeError> {
        Ghost::new(recording, self.host.stopwatch())
    }

    /// A daily's or a stage's, unless the stage has been redrawn since.
    fn best_to_race(&self, plan: Plan, setup: Setup) -> Option<(String, Ghost)> {
        let is_raced = plan.has_fixed_seed() && !setup.is_by_step();
        let record =
            is_raced.then(|| self.store.profile().records.get(&plan.record_key(&setup)))??;
        let code = &self.store.replay_list().best_of(record)?.code;
        let is_alike = |best: &Recording| {
            (best.setup().without_name(), Some(best.seed())) == (setup, plan.seed())
        };
        let best = code.parse().ok().filter(is_alike)?;
        Some((code.clone(), self.ghost(best).ok()?))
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
