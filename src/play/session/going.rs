//! How a session goes from one play to another.

use super::navigator::{DeadEnd, Navigator};
use super::saver::Elsewhere;
use super::{Asker, Awaited, Destination, Judge, Play, Screen, Session};
use crate::engine::Params;
use crate::link::{Choice, Link, LinkError};
use crate::play::attempt::Attempt;
use crate::play::control::{Action, Command, PlayEvent, Rate, State};
use crate::play::kinds::{Kind, Maker};
use crate::profile::SavedGame;

impl Session {
    /// Shows what an address asks for.
    pub fn open(&mut self, query: &str, fragment: &str) {
        let link = Link::parse(query, fragment, self.host.today());
        self.go_or_fall_back(link.map(Destination::from));
        if self.play_number == 0 {
            // Something to play while it waits.
            self.follow_to(&Destination::DefaultGame);
        }
        self.awaited.iter_mut().for_each(|awaited| awaited.asker = Asker::Address);
        self.note_arrival();
    }

    const fn note_arrival(&mut self) {
        (self.is_linked, self.first_play_number) = (true, self.play_number);
    }

    /// The kind that was last asked for, if it cannot be made yet.
    pub fn awaited(&self) -> Option<Kind> {
        self.awaited.as_ref().map(|awaited| awaited.kind)
    }

    /// Takes up any request that was waiting for it.
    pub fn learn(&mut self, maker: Maker) {
        self.makers.add(maker);
        if let Some(awaited) = self.awaited.take_if(|it| it.kind == maker.kind()) {
            self.go_or_fall_back(Ok(awaited.destination));
            match awaited.asker {
                Asker::Player => {}
                Asker::Address => self.note_arrival(),
                Asker::Guide => self.events.push(PlayEvent::Guided),
            }
        }
    }

    /// Replaces the play on screen. Or leaves it there, paused, and says why, or awaits a kind.
    pub fn go(&mut self, destination: &Destination) -> Result<(), LinkError> {
        self.command(Command::Pause);
        self.saver.store.refresh();
        self.awaited = None;
        let Some(play) = self.play_for(destination)? else { return Ok(()) };
        self.saver.change_play(destination, &self.play, &play, &*self.host);
        self.is_linked &= self.screen == Screen::Game && matches!(destination, Destination::Again);
        self.screen = Screen::Game;
        self.show(play);
        match destination {
            Destination::Editor => _ = self.open_editor(),
            Destination::Demonstration(_) => {
                self.command(Command::SetRate(Rate::Times4));
                self.command(Command::Primary);
            }
            _ => {}
        }
        Ok(())
    }

    /// Starts the autopilot on this board. Its win is certain only on an open one from the usual
    /// start, so nothing else of the choice carries over.
    pub fn watch_it_win(&mut self, choice: Choice) -> Result<(), LinkError> {
        let Params { size, walls, speed, .. } = choice.params;
        let params = Params { size, walls, speed, ..Params::default() };
        self.go(&Destination::Demonstration(Choice {
            params,
            seed: None,
            autopilot: true,
            ..choice
        }))
    }

    /// Takes in what other tabs and the calendar have done. Says whether that replaced the play.
    pub fn catch_up(&mut self) -> bool {
        self.saver.store.refresh();
        if self.screen == Screen::Editor {
            self.editor().follow_map();
            return false;
        }
        let Some(attempt) = self.play.attempt() else { return false };
        let Attempt { id, origin, run, saved_moves, .. } = attempt;
        let is_at_rest = self.play.due().is_none() && *saved_moves == run.moves();
        let was_made_for_its_day = origin.is_todays_daily() || origin.is_future_daily();
        let is_of_another_day = was_made_for_its_day && origin.day.0 != self.host.today();
        let destination = match self.saver.elsewhere(attempt) {
            Elsewhere::Closed => Destination::Latest,
            Elsewhere::PlayedOn if is_at_rest && !self.store().is_spoilt(*id) => {
                Destination::Latest
            }
            _ if self.play.state() == State::Ready && is_of_another_day => Destination::Again,
            _ => return false,
        };
        self.follow_to(&destination);
        true
    }

    /// Returns what it takes to undo that.
    pub fn delete_game(&mut self, id: u64) -> Option<SavedGame> {
        self.command(Command::Pause);
        let game = self.saver.store.delete_game(id);
        self.catch_up();
        game
    }

    /// A plan that once worked can fail later: `fit` may no longer leave room for its snake.
    pub(super) fn play_again(&mut self) {
        self.go_or_fall_back(Ok(Destination::Again));
    }

    pub(super) fn go_or_fall_back(&mut self, destination: Result<Destination, LinkError>) {
        if let Err(error) = destination.and_then(|destination| self.go(&destination)) {
            self.fall_back(error);
        }
    }

    /// Unlike `go`, this is nobody's wish, and changes nothing that is stored.
    pub(super) fn follow_to(&mut self, destination: &Destination) {
        match self.play_for(destination) {
            Ok(play) => play.into_iter().for_each(|play| self.show(play)),
            Err(error) => self.fall_back(error),
        }
    }

    fn fall_back(&mut self, error: LinkError) {
        self.link_error = self.go(&Destination::DefaultGame).err().or(Some(error));
    }

    /// `None` if it must wait. A saved game that turns out to be spoilt is reported, and passed over.
    fn play_for(&mut self, destination: &Destination) -> Result<Option<Play>, LinkError> {
        loop {
            let navigator = Navigator {
                host: &*self.host,
                store: &self.saver.store,
                makers: &self.makers,
                on_screen: &self.play,
            };
            match navigator.play_for(destination) {
                Ok(play) => return Ok(Some(play)),
                Err(DeadEnd::Lacking(kind)) => {
                    let destination = destination.clone();
                    self.awaited = Some(Awaited { kind, destination, asker: Asker::Player });
                    return Ok(None);
                }
                Err(DeadEnd::Refused(error)) => return Err(error),
                Err(DeadEnd::Spoilt(id, error)) => self.saver.store.reject_game(id, error),
            }
        }
    }

    fn show(&mut self, play: Play) {
        let profile = self.saver.store.profile();
        self.judge = play.attempt().map(|attempt| Judge::new(attempt, profile)).unwrap_or_default();
        self.is_linked &= self.play.attempt().is_some() && play.plan() == self.play.plan();
        self.saver.store.open_friends(play.plan());
        self.play = play;
        self.play_number += 1;
        self.events.push(PlayEvent::NewPlay);
        match self.play.attempt() {
            // A challenge works out its result, and any other recording plays at once.
            None if self.play.primary_action() == Action::Race => self.tick(),
            None => self.command(Command::Primary),
            Some(attempt) if attempt.loaded_percent().is_some() => self.tick(),
            Some(_) => {}
        }
    }
}
