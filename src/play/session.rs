//! One open page: which round is on screen, and how it meets the player's stored data.

use jiff::civil::Date;

use super::live_game::LiveGame;
use super::round::Source;
use super::watched_replay::WatchedReplay;
use super::{Command, Cue, Notice, Phase, Round, ledger};
use crate::engine::{Setup, Size};
use crate::link::{Link, LinkError, Plan, date_at};
use crate::profile::{ProfileStore, Record, SavedGame, Storage};
use crate::replay::{CodeError, Ghost, Recording, Run};

/// What a session needs from the world.
pub trait Host {
    /// A steady clock, in ms from any origin.
    fn now(&self) -> f64;
    fn unix_ms(&self) -> u64;
    fn fresh_seed(&self) -> u64;
    /// The board that `size=fit` means at this moment.
    fn screen_holds(&self) -> Size;
}

pub struct Session {
    host: Box<dyn Host>,
    pub store: ProfileStore,
    round: Round,
    /// Counts rounds, so that a drawing can tell a new one from a later step of the last.
    serial: u32,
    /// The record as it stood before this round.
    pub(super) to_beat: Record,
    /// An unfinished game that this round has not yet replaced.
    pub(super) offer: Option<SavedGame>,
    cues: Vec<Cue>,
    link_error: Option<LinkError>,
}

impl Session {
    pub fn new(host: Box<dyn Host>, storage: Box<dyn Storage>) -> Self {
        let placeholder = LiveGame::new(Plan::default(), Run::new(Setup::default(), 0), None);
        Self {
            host,
            store: ProfileStore::open(storage),
            round: Round::new(Source::Live(Box::new(placeholder)), Phase::Ready),
            serial: 0,
            to_beat: Record::default(),
            offer: None,
            cues: Vec::new(),
            link_error: None,
        }
    }

    pub const fn round(&self) -> &Round {
        &self.round
    }

    pub const fn serial(&self) -> u32 {
        self.serial
    }

    pub fn today(&self) -> Date {
        date_at(self.host.unix_ms())
    }

    /// What the menu starts from: the plan on screen if it is an ordinary one, or else the last.
    pub fn menu_plan(&self) -> Plan {
        let is_ordinary = |live: &&LiveGame| live.plan.daily.is_none() && live.ghost.is_none();
        let on_screen = self.round.live().filter(is_ordinary).map(|live| live.plan);
        let plan = on_screen.unwrap_or_else(|| self.store.profile().preferences.plan());
        Plan { autopilot: false, ..plan }
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    pub fn next_notice(&mut self) -> Option<Notice> {
        let link = self.link_error.take().map(Notice::Link);
        link.or_else(|| self.store.next_error().map(Notice::Storage))
    }

    /// Shows what an address asks for.
    pub fn open(&mut self, query: &str, fragment: &str) {
        let opened = Link::parse(query, fragment, self.today()).and_then(|link| match link {
            Link::Replay(recording) => self.watch(recording).map_err(LinkError::Replay),
            Link::Game(plan) => self.open_game(plan),
            Link::Plain => {
                self.go_home();
                self.continue_saved();
                Ok(())
            }
        });
        if let Err(error) = opened {
            self.link_error = Some(error);
            self.prepare_or_default(Plan::default(), None);
        }
    }

    fn open_game(&mut self, plan: Plan) -> Result<(), LinkError> {
        self.prepare(plan, None)?;
        let setup = self.round.game().setup();
        let is_asked_for = |saved: &LiveGame| {
            saved.game().setup() == setup
                && plan.seed.is_none_or(|seed| seed == saved.run.recording().seed())
                && plan.daily.is_none_or(|date| saved.plan.daily == Some(date))
                && (saved.plan.autopilot || !plan.autopilot)
        };
        if self.offer.as_ref().and_then(LiveGame::restore).as_ref().is_some_and(is_asked_for) {
            self.continue_saved();
        }
        Ok(())
    }

    /// Readies a game chosen in the menu, and remembers its setup.
    pub fn choose(&mut self, plan: Plan) -> Result<(), LinkError> {
        self.prepare(plan, None)?;
        if plan.daily.is_none() && !plan.autopilot {
            let setup = Plan { seed: None, ..plan }.to_string();
            self.store.change_profile(&mut |profile| profile.preferences.setup.clone_from(&setup));
        }
        Ok(())
    }

    /// Readies a game on the player's last setup.
    pub fn go_home(&mut self) {
        self.prepare_or_default(self.store.profile().preferences.plan(), None);
    }

    pub fn continue_saved(&mut self) {
        let Some(offered) = self.offer.take() else { return };
        // Another tab may have played it on since it was offered.
        self.store.refresh();
        let latest = self.store.saved_game().filter(|saved| saved.id == offered.id);
        let Some(live) = LiveGame::restore(latest.unwrap_or(&offered)) else { return };
        // After a restart, the offer was the only copy.
        ledger::keep_game(&mut self.store, &live);
        self.put_up(Source::Live(Box::new(live)), Phase::Paused);
        self.offer = None;
    }

    pub fn watch(&mut self, recording: Recording) -> Result<(), CodeError> {
        self.put_up(Source::Replay(Box::new(WatchedReplay::new(recording)?)), Phase::Ready);
        self.command(Command::Toggle);
        Ok(())
    }

    /// Readies the recording's setup and seed, with the recording as a ghost.
    pub fn race(&mut self, recording: Recording, daily: Option<Date>) -> Result<(), CodeError> {
        let (params, seed) = (*recording.setup().params(), Some(recording.seed()));
        let plan = Plan { params, seed, ..Plan::default() };
        // A shared run of today's daily makes the race an attempt at it.
        let daily = Plan::daily(daily.unwrap_or_else(|| self.today()));
        let plan = if (daily.params, daily.seed) == (params, seed) { daily } else { plan };
        self.prepare_or_default(plan, Some(Ghost::new(recording)?));
        Ok(())
    }

    pub fn command(&mut self, command: Command) {
        let now = self.host.now();
        if self.round.is_given_up_by(command, now) {
            self.restart();
        } else {
            self.act(&|round| round.command(command, now));
        }
    }

    /// Returns `false` if the summary is sure to be as it was, as it is after most steps.
    pub fn tick(&mut self) -> bool {
        let (now, before) = (self.host.now(), self.milestones());
        self.act(&|round| round.tick(now));
        self.milestones() != before
    }

    fn restart(&mut self) {
        let Some(live) = self.round.live() else { return self.go_home() };
        let (id, plan) = (live.id, live.plan);
        // A daily picks its ghost afresh, since this may have been the day's best.
        let ghost = live.ghost.as_ref().filter(|_| plan.daily.is_none()).map(Ghost::rewound);
        self.prepare_or_default(plan, ghost);
        // Only now, so that the offer to continue survives as an undo until the next first step.
        ledger::forget_game(&mut self.store, id);
    }

    fn prepare_or_default(&mut self, plan: Plan, ghost: Option<Ghost>) {
        // A plan that once worked can fail later: `fit` may no longer leave room for its snake.
        if let Err(error) = self.prepare(plan, ghost) {
            self.link_error = Some(error);
            self.put_up_game(Plan::default(), Setup::default(), None);
        }
    }

    fn prepare(&mut self, plan: Plan, ghost: Option<Ghost>) -> Result<(), LinkError> {
        let setup = plan.setup(self.host.screen_holds())?;
        let ghost = ghost.or_else(|| {
            let best =
                self.store.replay_list().best_of(self.store.profile().daily(plan.daily?)?)?;
            Ghost::new(best.code.parse().ok()?).ok()
        });
        self.put_up_game(plan, setup, ghost);
        Ok(())
    }

    fn put_up_game(&mut self, plan: Plan, setup: Setup, ghost: Option<Ghost>) {
        let run = Run::new(setup, plan.seed.unwrap_or_else(|| self.host.fresh_seed()));
        self.put_up(Source::Live(Box::new(LiveGame::new(plan, run, ghost))), Phase::Ready);
    }

    fn put_up(&mut self, source: Source, phase: Phase) {
        self.command(Command::Pause);
        self.store.refresh();
        self.offer = self.store.saved_game().cloned().or(self.offer.take());
        self.round = Round::new(source, phase);
        self.serial += 1;
        let record = |live: &LiveGame| self.store.profile().record(&live.record_key()).cloned();
        // A restored game that holds the best has nothing left to beat.
        let is_own = |record: &Record| record.best_game == self.round.live().map(|live| live.id);
        let rival = self.round.live().and_then(record).filter(|record| !is_own(record));
        self.to_beat = rival.unwrap_or_default();
    }

    /// Lets the round act, then stores whatever that made worth storing.
    fn act(&mut self, action: &dyn Fn(&mut Round) -> Vec<Cue>) {
        let game = self.round.game();
        let (was, steps, score) = (self.round.phase(), game.steps(), game.score());
        self.cues.append(&mut action(&mut self.round));
        let phase = self.round.phase();
        let live = match &mut self.round.source {
            Source::Live(live) if live.game().steps() > 0 => live,
            Source::Live(_) => return,
            Source::Replay(watch) => {
                self.link_error = watch.fault.take().map(LinkError::Replay).or(self.link_error);
                return;
            }
        };
        let (began, scored) = (steps == 0, live.game().score() > score);
        if began {
            live.id = self.store.new_game_id(self.host.unix_ms());
            ledger::count_game(&mut self.store, live, date_at(self.host.unix_ms()));
            self.offer.take_if(|_| !live.plan.autopilot);
        }
        if scored {
            ledger::keep_best(&mut self.store, live);
            let best = self.to_beat.best;
            if live.can_set_best() && best > 0 && (score..live.game().score()).contains(&best) {
                self.cues.push(Cue::NewBest);
            }
        }
        let stopped = was == Phase::Running && phase != Phase::Running;
        if stopped {
            ledger::keep_replay(&mut self.store, live);
        }
        if began || (phase != Phase::Ended && (scored || stopped)) {
            ledger::keep_game(&mut self.store, live);
        }
        if phase == Phase::Ended {
            ledger::forget_game(&mut self.store, live.id);
        }
    }
}
