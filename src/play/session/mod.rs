//! One open page. It holds what is on screen, and passes what happens there to the parts that save
//! and judge it.

pub mod aid;

mod address;
mod destination;
mod editor;
mod host;
mod judge;
mod navigator;
mod notice;
mod play;
mod saver;

pub use destination::Destination;
pub use editor::Editor;
pub use host::Host;
pub use judge::{Feat, Judge};
pub use notice::Notice;
pub use play::Play;

use super::attempt::Attempt;
use super::control::{Action, Command, PlayEvent, Rate, State};
use crate::editor::Draft;
use crate::engine::twists::Mode;
use crate::engine::{Params, Setup};
use crate::link::{Choice, Day, Link, LinkError, Plan};
use crate::profile::{
    GuidedPace, Origin, PadSide, Preferences, ProfileStore, SavedGame, StorageError,
};
use crate::replay::Run;
use editor::Editing;
use navigator::{DeadEnd, Navigator};
use saver::{Elsewhere, Saver};

/// The one that is not shown keeps its state: a paused play, or a draft with its history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Game,
    Editor,
}

pub struct Session {
    host: Box<dyn Host>,
    screen: Screen,
    play: Play,
    play_number: u32,
    editing: Option<Box<Editing>>,
    saver: Saver,
    judge: Judge,
    events: Vec<PlayEvent>,
    link_error: Option<LinkError>,
    /// The address that was opened still asks for what is on screen.
    is_linked: bool,
    /// What the game on screen was when play without sight last changed its pace.
    unaided: Option<Choice>,
}

impl Session {
    /// It shows a placeholder until [`Session::open`] is called.
    pub fn new(host: Box<dyn Host>, store: ProfileStore) -> Self {
        let origin = Origin::new(Plan::default(), Setup::default(), Day(host.today()));
        let placeholder =
            Attempt::new(origin, Run::new(Setup::default(), 0), None, host.stopwatch());
        Self {
            host,
            screen: Screen::Game,
            play: Play::ready(placeholder),
            play_number: 0,
            editing: None,
            saver: Saver::new(store),
            judge: Judge::default(),
            events: Vec::new(),
            link_error: None,
            is_linked: true,
            unaided: None,
        }
    }

    pub fn host(&self) -> &dyn Host {
        &*self.host
    }

    pub const fn screen(&self) -> Screen {
        self.screen
    }

    pub const fn play(&self) -> &Play {
        &self.play
    }

    /// How many plays have been on screen.
    pub const fn play_number(&self) -> u32 {
        self.play_number
    }

    pub(super) const fn judge(&self) -> &Judge {
        &self.judge
    }

    pub const fn store(&self) -> &ProfileStore {
        &self.saver.store
    }

    pub const fn store_mut(&mut self) -> &mut ProfileStore {
        &mut self.saver.store
    }

    pub const fn preferences(&self) -> &Preferences {
        &self.store().profile().preferences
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
        (!self.is_linked).then(|| match self.screen {
            Screen::Game => address::address_of(&self.play),
            Screen::Editor => "?edit".into(),
        })
    }

    pub fn command(&mut self, command: Command) {
        let (now, state) = (self.host.now(), self.play.state());
        match (command, self.play.primary_action()) {
            _ if self.screen != Screen::Game => {}
            (Command::Describe, _) => self.describe(),
            (Command::Primary | Command::Restart, _) if self.play.is_deaf(now) => {}
            (Command::Primary, Action::Next(challenge)) => {
                self.go_or_fall_back(Ok(Destination::Linked(Plan::Challenge(challenge))));
            }
            (Command::Primary, Action::PlayAgain) => self.play_again(),
            (Command::Primary, Action::Rematch) => {
                self.play_again();
                // Its count gives the time to get ready.
                self.command(Command::Primary);
            }
            (Command::Restart, _) if matches!(state, State::Paused | State::Ended) => {
                self.play_again()
            }
            (Command::StartOver, _) if self.play.attempt().is_some() => self.play_again(),
            // If another tab has moved the game on, the player must see that before it runs.
            (
                Command::Primary | Command::Steer(..) | Command::Undo,
                Action::Start | Action::Resume,
            )
            | (Command::Primary, Action::NextRound)
                if self.play.attempt().is_some() && self.catch_up() => {}
            _ => {
                let events = self.play.command(command, now);
                self.follow(events);
            }
        }
    }

    /// When to call `tick`, if at all.
    pub fn due(&self) -> Option<f64> {
        self.play.due().into_iter().chain(self.saver.due()).reduce(f64::min)
    }

    pub fn tick(&mut self) {
        let events = self.play.tick(self.host.now());
        self.follow(events);
        if self.saver.tick(&mut self.play, &*self.host) {
            self.follow(vec![PlayEvent::Saved]);
        }
    }

    fn follow(&mut self, mut events: Vec<PlayEvent>) {
        let mut verdicts = Vec::new();
        for &event in &events {
            match (event, self.play.attempt_mut()) {
                (PlayEvent::ReplayFailed(error), _) => self.link_error = Some(error.into()),
                (PlayEvent::LoadFailed, Some(attempt)) => {
                    self.saver.store.reject_game(attempt.id, StorageError::Unreadable);
                    return self.go_or_fall_back(Ok(Destination::Home));
                }
                (_, Some(attempt)) if event.is_news() => {
                    self.saver.follow(event, attempt, &*self.host);
                    verdicts.extend(self.judge.follow(attempt, self.saver.store.profile()));
                }
                _ => {}
            }
        }
        let has_news = events.iter().any(|event| event.is_news());
        self.events.append(&mut events);
        self.events.append(&mut verdicts);
        // A save may have found that the game is over elsewhere.
        let is_closed = |attempt| self.saver.elsewhere(attempt) == Elsewhere::Closed;
        if has_news && self.play.attempt().is_some_and(is_closed) {
            self.follow_to(&Destination::Latest);
        }
    }
}

/// Going from one play to another.
impl Session {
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

    /// Replaces the play on screen, or leaves it there, paused, and says why.
    pub fn go(&mut self, destination: &Destination) -> Result<(), LinkError> {
        self.command(Command::Pause);
        self.saver.store.refresh();
        let play = self.play_for(destination)?;
        self.saver.change_play(destination, &self.play, &play, self.host.unix_ms());
        self.is_linked &= self.screen == Screen::Game && matches!(destination, Destination::Again);
        self.screen = Screen::Game;
        self.show(play);
        Ok(())
    }

    /// Starts the autopilot on this board. Its win is certain only on an open one from the usual
    /// start, so nothing else of the choice carries over.
    pub fn watch_it_win(&mut self, choice: Choice) -> Result<(), LinkError> {
        let Params { size, walls, speed, .. } = choice.params;
        let params = Params { size, walls, speed, ..Params::default() };
        self.go(&Destination::Chosen(Choice { params, seed: None, autopilot: true, ..choice }))?;
        self.command(Command::SetRate(Rate::Times4));
        self.command(Command::Primary);
        Ok(())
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
    fn play_again(&mut self) {
        self.go_or_fall_back(Ok(Destination::Again));
    }

    fn go_or_fall_back(&mut self, destination: Result<Destination, LinkError>) {
        if let Err(error) = destination.and_then(|destination| self.go(&destination)) {
            self.fall_back(error);
        }
    }

    /// Unlike `go`, this is nobody's wish, and changes nothing that is stored.
    fn follow_to(&mut self, destination: &Destination) {
        match self.play_for(destination) {
            Ok(play) => self.show(play),
            Err(error) => self.fall_back(error),
        }
    }

    fn fall_back(&mut self, error: LinkError) {
        self.link_error = self.go(&Destination::DefaultGame).err().or(Some(error));
    }

    /// A saved game that turns out to be spoilt is reported, and passed over.
    fn play_for(&mut self, destination: &Destination) -> Result<Play, LinkError> {
        loop {
            let navigator =
                Navigator { host: &*self.host, store: &self.saver.store, on_screen: &self.play };
            match navigator.play_for(destination) {
                Ok(play) => return Ok(play),
                Err(DeadEnd::Refused(error)) => return Err(error),
                Err(DeadEnd::Spoilt(id, error)) => self.saver.store.reject_game(id, error),
            }
        }
    }

    fn show(&mut self, play: Play) {
        let profile = self.saver.store.profile();
        self.judge = play.attempt().map(|attempt| Judge::new(attempt, profile)).unwrap_or_default();
        self.is_linked &= self.play.attempt().is_some() && play.plan() == self.play.plan();
        self.play = play;
        self.play_number += 1;
        self.events.push(PlayEvent::NewPlay);
        match self.play.attempt() {
            // A recording plays at once.
            None => self.command(Command::Primary),
            Some(attempt) if attempt.loaded_percent().is_some() => self.tick(),
            Some(_) => {}
        }
    }
}

/// The editor's screen.
impl Session {
    /// Once the editor has been opened.
    pub fn draft(&self) -> Option<&Draft> {
        self.editing.as_deref().map(Editing::draft)
    }

    /// The id of the map that the draft is of.
    pub fn open_map_id(&self) -> Option<u64> {
        self.editing.as_ref()?.map_id()
    }

    pub fn editor(&mut self) -> Editor<'_> {
        let unix_ms = self.host.unix_ms();
        Editor { editing: &mut self.editing, store: &mut self.saver.store, unix_ms }
    }

    pub fn open_editor(&mut self) -> Editor<'_> {
        self.command(Command::Pause);
        (self.screen, self.is_linked) = (Screen::Editor, false);
        let mut editor = self.editor();
        editor.take_up();
        editor
    }

    /// It leads to the player's own game, and not back into a test.
    pub fn close_editor(&mut self) {
        self.editor().put_down();
        (self.screen, self.is_linked) = (Screen::Game, false);
        if self.play.plan().is_trial() {
            self.go_or_fall_back(Ok(Destination::OwnGame));
        }
    }

    pub fn play_draft(&mut self) -> Result<(), LinkError> {
        let plan = self.editor().trial()?;
        self.go(&Destination::Linked(plan))
    }
}

/// What the player has chosen, and the aid that is laid over it.
impl Session {
    /// What the menu starts from: the choice on screen, or else the last.
    pub fn menu_choice(&self) -> Choice {
        let choice = self.choice_on_screen().unwrap_or_else(|| self.preferences().choice());
        Choice { autopilot: false, seed: None, ..choice }
    }

    /// A mode's rivals have the skill that the player is used to.
    pub fn choice_of(&self, mode: &Mode) -> Choice {
        let (mut params, on_screen) = (mode.params(), self.menu_choice().params.lineup);
        if params.lineup.rivals > 0 {
            params.lineup.skill =
                if on_screen.rivals > 0 { on_screen.skill } else { self.preferences().skill() };
        }
        Choice::of(params)
    }

    /// Without the aid. `None` if the menu's form could not ask for the game.
    pub fn choice_on_screen(&self) -> Option<Choice> {
        let origin = &self.play.attempt()?.origin;
        let shown = origin.plan.choice().filter(|it| it.params.map.is_none() && !origin.is_race)?;
        let mut known = self.unaided.into_iter().chain([self.preferences().choice()]);
        known.find(|&choice| aid::laid_over(choice, self.guide()) == shown).or(Some(shown))
    }

    /// The pace of play without sight, if that is on.
    pub const fn guide(&self) -> Option<GuidedPace> {
        self.preferences().guide
    }

    /// At the pace that is nearest to that of the game on screen.
    pub fn start_guide(&mut self) {
        self.set_guide(Some(aid::pace_nearest_to(self.play.game().setup().params().speed)));
    }

    /// A chosen game on screen makes way for the same choice at the new pace.
    pub fn set_guide(&mut self, pace: Option<GuidedPace>) {
        self.unaided = self.choice_on_screen().filter(|choice| !choice.autopilot);
        self.store_mut().change_preferences(|all| {
            all.guide = pace;
            if pace.is_some() {
                all.sound = true;
                // Its keys are all there is where a screen reader takes the swipes.
                all.pad = if all.pad == PadSide::Hidden { PadSide::Centre } else { all.pad };
            }
        });
        let plan = self.unaided.map(|choice| Plan::Choice(aid::laid_over(choice, pace)));
        if let Some(plan) = plan.filter(|plan| plan != self.play.plan()) {
            self.command(Command::Pause);
            self.saver.store.pass_games_over(self.host.unix_ms());
            // A game that it cannot replace stays, paused.
            let _ = self.go(&Destination::Linked(plan));
        }
        self.events.extend(pace.map(|_| PlayEvent::Guided));
    }

    /// The words take longer than a step, so a guided game waits for them.
    fn describe(&mut self) {
        if self.guide().is_some() && self.play.period_ms().is_some() {
            self.command(Command::Pause);
        }
        self.events.push(PlayEvent::Described);
    }
}
