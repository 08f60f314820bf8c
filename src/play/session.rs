//! One open page. It holds the round on screen, and passes what happens there to the parts that
//! save and judge it.

use super::editing::Editing;
use super::judge::Judge;
use super::live_game::LiveGame;
use super::navigator::{DeadEnd, Navigator};
use super::saver::{Elsewhere, Saver};
use super::{Command, Destination, Host, Notice, Phase, PlayEvent, Rate, Round};
use crate::engine::{Params, Setup, Status};
use crate::journey::Challenge;
use crate::link::{Day, Link, LinkError, Plan};
use crate::profile::{GuidedPace, Origin, ProfileStore, SavedGame, StorageError};
use crate::replay::Run;

/// A longer one takes the browser too long to put in the address bar.
const LONGEST_CODE_IN_ADDRESS: usize = 500_000;

pub struct Session {
    host: Box<dyn Host>,
    round: Round,
    round_number: u32,
    pub(super) saver: Saver,
    pub(super) judge: Judge,
    events: Vec<PlayEvent>,
    link_error: Option<LinkError>,
    /// The address that was opened still asks for the round on screen.
    pub(super) is_linked: bool,
    pub(super) editing: Option<Box<Editing>>,
    /// The editor is on screen, in place of the round.
    pub(super) is_editing: bool,
}

impl Session {
    /// It shows a placeholder until [`Session::open`] is called.
    pub fn new(host: Box<dyn Host>, store: ProfileStore) -> Self {
        let origin = Origin::new(Plan::default(), Setup::default(), Day(host.today()));
        let placeholder =
            LiveGame::new(origin, Run::new(Setup::default(), 0), None, host.stopwatch());
        Self {
            saver: Saver::new(store),
            host,
            round: Round::ready(placeholder),
            round_number: 0,
            judge: Judge::default(),
            events: Vec::new(),
            link_error: None,
            is_linked: true,
            editing: None,
            is_editing: false,
        }
    }

    pub fn host(&self) -> &dyn Host {
        &*self.host
    }

    pub const fn round(&self) -> &Round {
        &self.round
    }

    /// How many rounds have been on screen.
    pub const fn round_number(&self) -> u32 {
        self.round_number
    }

    pub const fn store(&self) -> &ProfileStore {
        &self.saver.store
    }

    pub const fn store_mut(&mut self) -> &mut ProfileStore {
        &mut self.saver.store
    }

    /// The pace of play without sight, if that is on.
    pub fn guide(&self) -> Option<GuidedPace> {
        self.store().profile().preferences.guide
    }

    pub(super) fn report(&mut self, event: PlayEvent) {
        self.events.push(event);
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<PlayEvent> {
        std::mem::take(&mut self.events)
    }

    pub fn next_notice(&mut self) -> Option<Notice> {
        let link = self.link_error.take().map(Notice::Link);
        link.or_else(|| self.saver.store.next_error().map(Notice::Storage))
    }

    /// The query and fragment to show in place of an address that is out of date.
    pub fn new_address(&self) -> Option<String> {
        let origin = self.round.live().map(|live| &live.origin);
        let race = origin.and_then(|origin| Some((origin.race()?, origin.plan.daily)));
        let race = race.filter(|(code, _)| code.len() <= LONGEST_CODE_IN_ADDRESS);
        let on_a_map = origin.map(|origin| &origin.plan).filter(|plan| plan.params.map.is_some());
        (!self.is_linked).then(|| match (race, on_a_map) {
            _ if self.is_editing => "?edit".into(),
            (Some((code, Some(date))), _) => format!("?daily={date}#race={code}"),
            (Some((code, None)), _) => format!("#race={code}"),
            (None, Some(Plan { challenge: Some(challenge), .. })) => {
                format!("?{}", challenge.query())
            }
            (None, Some(plan)) => format!("#map={}", plan.params.map_code().unwrap_or_default()),
            (None, None) => String::new(),
        })
    }

    pub fn command(&mut self, command: Command) {
        if self.is_editing {
            return;
        }
        if command == Command::Describe {
            return self.describe();
        }
        let now = self.host.now();
        let would_run = match self.round.phase() {
            Phase::Ready | Phase::Paused => {
                matches!(command, Command::Steer(_) | Command::Toggle | Command::Undo)
            }
            Phase::Ended => {
                self.round.is_between_rounds()
                    && matches!(command, Command::Restart | Command::Toggle)
            }
            Phase::Running => false,
        };
        if would_run && !self.round.is_replay() && self.catch_up() {
            // The player has not seen this position yet, so it waits for another press.
        } else if self.round.is_given_up_by(command, now) {
            let has_ended_a_match =
                self.round.game().status() != Status::Playing && self.is_in_match();
            let next = self.next_challenge().filter(|_| command == Command::Toggle);
            let next = next.map(|challenge| Destination::Linked(Plan::challenge(challenge)));
            // A plan that once worked can fail later: `fit` may no longer leave room for its snake.
            self.go_or_fall_back(Ok(next.unwrap_or(Destination::Again)));
            if has_ended_a_match && self.is_in_match() && self.round.phase() == Phase::Ready {
                // Its count gives the time to get ready.
                self.command(Command::Toggle);
            }
        } else {
            let events = self.round.command(command, now);
            self.follow(events);
        }
    }

    /// The one after a stage or a puzzle that has just been won.
    pub fn next_challenge(&self) -> Option<Challenge> {
        let live = self.round.live().filter(|live| live.game().status() == Status::Won)?;
        live.origin.plan.challenge?.next()
    }

    fn is_in_match(&self) -> bool {
        self.round.live().is_some_and(|live| live.game().versus().is_some())
    }

    /// When to call `tick`, if at all.
    pub fn due(&self) -> Option<f64> {
        self.round.due().into_iter().chain(self.saver.due()).reduce(f64::min)
    }

    pub fn tick(&mut self) {
        let events = self.round.tick(self.host.now());
        self.follow(events);
        if self.saver.tick(&mut self.round, &*self.host) {
            self.follow(vec![PlayEvent::Saved]);
        }
    }

    /// Takes in what other tabs and the calendar have done. Says whether that replaced the round.
    pub fn catch_up(&mut self) -> bool {
        self.saver.store.refresh();
        if self.is_editing {
            self.follow_map();
            return false;
        }
        let Some(live) = self.round.live() else { return false };
        let is_at_rest = self.round.due().is_none() && live.saved_moves == live.run.moves();
        let was_made_for_its_day = live.origin.is_todays_daily() || live.origin.is_future_daily();
        let is_of_another_day = was_made_for_its_day && live.origin.day.0 != self.host.today();
        let destination = match self.saver.elsewhere(live) {
            Elsewhere::Closed => Destination::Latest,
            Elsewhere::PlayedOn if is_at_rest && !self.store().is_spoilt(live.id) => {
                Destination::Latest
            }
            _ if self.round.phase() == Phase::Ready && is_of_another_day => Destination::Again,
            _ => return false,
        };
        self.follow_to(&destination);
        true
    }

    /// Unlike `go`, this is nobody's wish, and changes nothing that is stored.
    fn follow_to(&mut self, destination: &Destination) {
        let round = self.round_for(destination).or_else(|error| {
            self.link_error = Some(error);
            self.round_for(&Destination::DefaultGame)
        });
        if let Ok(round) = round {
            self.is_linked &= round.plan() == self.round.plan();
            self.start_round(round);
        }
    }

    /// Returns what it takes to undo that.
    pub fn delete_game(&mut self, id: u64) -> Option<SavedGame> {
        self.command(Command::Pause);
        let game = self.saver.store.delete_game(id);
        self.catch_up();
        game
    }

    /// Shows what an address asks for.
    pub fn open(&mut self, query: &str, fragment: &str) {
        let link = Link::parse(query, fragment, self.host.today());
        let asks_for_editor = matches!(link, Ok(Link::Editor));
        self.go_or_fall_back(link.map(Destination::from));
        if asks_for_editor {
            self.open_editor();
        }
        self.is_linked = true;
    }

    /// Replaces the round on screen, or leaves it there, paused, and says why.
    pub fn go(&mut self, destination: &Destination) -> Result<(), LinkError> {
        self.command(Command::Pause);
        self.saver.store.refresh();
        let round = self.round_for(destination)?;
        self.saver.change_round(destination, &self.round, &round, self.host.unix_ms());
        self.is_linked &= !std::mem::take(&mut self.is_editing)
            && matches!(destination, Destination::Again)
            && round.plan() == self.round.plan();
        self.start_round(round);
        Ok(())
    }

    /// A saved game that turns out to be spoilt is reported, and passed over.
    fn round_for(&mut self, destination: &Destination) -> Result<Round, LinkError> {
        loop {
            let navigator =
                Navigator { host: &*self.host, store: &self.saver.store, on_screen: &self.round };
            match navigator.round_for(destination) {
                Ok(round) => return Ok(round),
                Err(DeadEnd::Refused(error)) => return Err(error),
                Err(DeadEnd::Spoilt(id, error)) => self.saver.store.reject_game(id, error),
            }
        }
    }

    /// Starts the autopilot on this board. Its win is certain only on an open one from the usual
    /// start, so nothing else of the plan carries over.
    pub fn watch_it_win(&mut self, plan: Plan) -> Result<(), LinkError> {
        let Params { size, walls, speed, .. } = plan.params;
        let params = Params { size, walls, speed, ..Params::default() };
        let plan = Plan { params, fit: plan.fit, autopilot: true, ..Plan::default() };
        self.go(&Destination::Chosen(plan))?;
        self.command(Command::SetRate(Rate::Times4));
        self.command(Command::Toggle);
        Ok(())
    }

    fn go_or_fall_back(&mut self, destination: Result<Destination, LinkError>) {
        if let Err(error) = destination.and_then(|destination| self.go(&destination)) {
            self.link_error = self.go(&Destination::DefaultGame).err().or(Some(error));
        }
    }

    fn start_round(&mut self, round: Round) {
        let profile = self.saver.store.profile();
        self.judge = round.live().map(|live| Judge::new(live, profile)).unwrap_or_default();
        self.round = round;
        self.round_number += 1;
        self.events.push(PlayEvent::NewRound);
        if self.round.is_replay() {
            self.command(Command::Toggle);
        } else if self.round.loaded_percent().is_some() {
            self.tick();
        }
    }

    fn follow(&mut self, mut events: Vec<PlayEvent>) {
        let mut verdicts = Vec::new();
        for &event in &events {
            match (event, self.round.live_mut()) {
                (PlayEvent::ReplayFailed(error), _) => self.link_error = Some(error.into()),
                (PlayEvent::LoadFailed, Some(live)) => {
                    self.saver.store.reject_game(live.id, StorageError::Unreadable);
                    return self.go_or_fall_back(Ok(Destination::Home));
                }
                (_, Some(live)) if event.is_news() => {
                    self.saver.follow(event, live, &*self.host);
                    verdicts.extend(self.judge.follow(live, self.saver.store.profile()));
                }
                _ => {}
            }
        }
        let has_news = events.iter().any(|event| event.is_news());
        self.events.append(&mut events);
        self.events.append(&mut verdicts);
        // A save may have found that the game is over elsewhere.
        let is_closed = |live| self.saver.elsewhere(live) == Elsewhere::Closed;
        if has_news && self.round.live().is_some_and(is_closed) {
            self.follow_to(&Destination::Latest);
        }
    }
}
