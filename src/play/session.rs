//! One open page. It holds the round on screen, and passes what happens there to the parts that
//! save and judge it.

use super::judge::Judge;
use super::live_game::LiveGame;
use super::navigator::Navigator;
use super::saver::Saver;
use super::{Command, Destination, Host, Notice, PlayEvent, Round};
use crate::engine::Setup;
use crate::link::{Link, LinkError, Plan};
use crate::profile::{ProfileStore, Storage};
use crate::replay::Run;

pub struct Session {
    host: Box<dyn Host>,
    round: Round,
    pub(super) saver: Saver,
    pub(super) judge: Judge,
    events: Vec<PlayEvent>,
    link_error: Option<LinkError>,
}

impl Session {
    /// It shows a placeholder until [`Session::open`] is called.
    pub fn new(host: Box<dyn Host>, storage: Box<dyn Storage>) -> Self {
        let placeholder = LiveGame::new(Plan::default(), Run::new(Setup::default(), 0), None);
        Self {
            host,
            round: Round::ready(placeholder),
            saver: Saver { store: ProfileStore::open(storage), offer: None },
            judge: Judge::default(),
            events: Vec::new(),
            link_error: None,
        }
    }

    pub fn host(&self) -> &dyn Host {
        &*self.host
    }

    pub const fn round(&self) -> &Round {
        &self.round
    }

    pub const fn store(&self) -> &ProfileStore {
        &self.saver.store
    }

    pub const fn store_mut(&mut self) -> &mut ProfileStore {
        &mut self.saver.store
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<PlayEvent> {
        std::mem::take(&mut self.events)
    }

    pub fn next_notice(&mut self) -> Option<Notice> {
        let link = self.link_error.take().map(Notice::Link);
        link.or_else(|| self.saver.store.next_error().map(Notice::Storage))
    }

    pub fn command(&mut self, command: Command) {
        let now = self.host.now();
        if self.round.is_given_up_by(command, now) {
            // A plan that once worked can fail later: `fit` may no longer leave room for its snake.
            self.go_or_fall_back(Ok(Destination::Again));
        } else {
            let events = self.round.command(command, now);
            self.follow(events);
        }
    }

    /// Call when the round's `due` time has come.
    pub fn tick(&mut self) {
        let events = self.round.tick(self.host.now());
        self.follow(events);
    }

    /// Shows what an address asks for.
    pub fn open(&mut self, query: &str, fragment: &str) {
        let link = Link::parse(query, fragment, self.host.today());
        self.go_or_fall_back(link.map(Destination::from));
    }

    /// Replaces the round on screen, or leaves it there, paused, and says why.
    pub fn go(&mut self, destination: &Destination) -> Result<(), LinkError> {
        self.command(Command::Pause);
        self.saver.store.refresh();
        let navigator = Navigator {
            host: &*self.host,
            store: &self.saver.store,
            offer: self.saver.offer.as_ref(),
            on_screen: &self.round,
        };
        let round = navigator.round_for(destination)?;
        self.saver.change_round(destination, &self.round, &round);
        self.start_round(round);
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
        self.events.push(PlayEvent::NewRound);
        if self.round.is_replay() {
            self.command(Command::Toggle);
        }
    }

    fn follow(&mut self, mut events: Vec<PlayEvent>) {
        let mut verdicts = Vec::new();
        for &event in &events {
            if let PlayEvent::ReplayFailed(error) = event {
                self.link_error = Some(error.into());
            } else if let Some(live) = self.round.live_mut() {
                self.saver.follow(event, live, &*self.host);
                verdicts.extend(self.judge.follow(event, live));
            }
        }
        self.events.append(&mut events);
        self.events.append(&mut verdicts);
    }
}
