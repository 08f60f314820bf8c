//! One open page. It holds what is on screen, and passes what happens there to the parts that save
//! and judge it.

mod address;
mod destination;
mod editor;
mod going;
mod host;
mod judge;
mod navigator;
mod notice;
mod play;
mod saver;

pub use destination::Destination;
pub use editor::Editor;
pub use host::Host;
pub use judge::{Improvement, Judge};
pub use notice::Notice;
pub use play::Play;

use super::attempt::Attempt;
use super::control::{Action, Command, PlayEvent, State};
use super::kinds::{Kind, Makers, makers};
use crate::editor::Draft;
use crate::engine::Setup;
use crate::engine::twists::Mode;
use crate::link::{Choice, Day, LinkError, Plan};
use crate::profile::{GuidedPace, Origin, PadSide, Preferences, ProfileStore, StorageError, aid};
use crate::replay::Run;
use editor::Editing;

use saver::{Elsewhere, Saver};

/// The one that is not shown keeps its state: a paused play, or a draft with its history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Game,
    Editor,
}

/// A request that waits for the code of its kind.
struct Awaited {
    kind: Kind,
    destination: Destination,
    asker: Asker,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Asker {
    Player,
    Address,
    /// Play without sight. Its introduction waits too, or the new game's news would cut it short.
    Guide,
}

pub struct Session {
    host: Box<dyn Host>,
    screen: Screen,
    play: Play,
    play_number: u32,
    makers: Makers,
    awaited: Option<Awaited>,
    editing: Option<Box<Editing>>,
    saver: Saver,
    judge: Judge,
    events: Vec<PlayEvent>,
    link_error: Option<LinkError>,
    /// The address that was opened still asks for what is on screen.
    is_linked: bool,
    /// The `play_number` of what that address led to.
    first_play_number: u32,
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
            play: Play::ready(makers::solo(placeholder)),
            play_number: 0,
            makers: Makers::default(),
            awaited: None,
            editing: None,
            saver: Saver::new(store),
            judge: Judge::default(),
            events: Vec::new(),
            link_error: None,
            is_linked: true,
            first_play_number: 0,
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

    /// Whether it is the one that the page was opened on.
    pub const fn is_first_play(&self) -> bool {
        self.play_number == self.first_play_number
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
            (Command::Trigger, _) => self.command(self.play.trigger()),
            (Command::Describe, _) => self.describe(),
            (Command::Primary | Command::Restart, _) if self.play.is_deaf(now) => {}
            (Command::Primary, Action::Next(challenge)) => {
                self.go_or_fall_back(Ok(Destination::Linked(Plan::Challenge(challenge))));
            }
            // An arrow starts nothing yet: it may have been pressed while the page was loading.
            (Command::Primary | Command::Steer(..), Action::Race) => {
                self.go_or_fall_back(Ok(Destination::Race(self.play.shared_run())));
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
                Command::Primary | Command::Steer(..) | Command::Lead(_) | Command::Undo,
                Action::Start | Action::Resume,
            )
            | (Command::Primary, Action::NextRound)
                if self.play.attempt().is_some() && self.catch_up() => {}
            _ => {
                let events = self.play.command(command, now, &self.makers);
                // To play on is to give up waiting, so nothing comes in the middle of a game.
                let given_up = self.awaited.take_if(|_| self.play.state() == State::Running);
                if given_up.is_some_and(|it| it.asker == Asker::Guide) {
                    self.events.push(PlayEvent::Guided);
                }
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
                (PlayEvent::ResultKnown(mark), _) => self.saver.keep_friend(&self.play, mark),
                (PlayEvent::InvitationFailed(error), _) => {
                    return self.go_or_fall_back(Err(error.into()));
                }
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
        (self.screen, self.is_linked, self.awaited) = (Screen::Editor, false, None);
        let mut editor = self.editor();
        editor.take_up();
        editor
    }

    /// It leads to the player's own game, and not back into a test.
    pub fn close_editor(&mut self) {
        self.editor().put_down();
        (self.screen, self.is_linked, self.awaited) = (Screen::Game, false, None);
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
    /// The choice on screen, or else the last.
    fn current_choice(&self) -> Choice {
        self.choice_on_screen().unwrap_or_else(|| self.preferences().choice())
    }

    /// What the menu's form starts from. The arena mixes with nothing.
    pub fn menu_choice(&self) -> Choice {
        let choice = Some(self.current_choice()).filter(|it| !it.params.lineup.is_arena);
        Choice { autopilot: false, seed: None, ..choice.unwrap_or_else(Choice::first_visit) }
    }

    /// A mode's rivals have the skill that the player is used to.
    pub fn choice_of(&self, mode: &Mode) -> Choice {
        let (mut params, on_screen) = (mode.params(), self.current_choice().params.lineup);
        if params.lineup.has_computers() {
            params.lineup.skill = if on_screen.has_computers() {
                on_screen.skill
            } else {
                self.preferences().skill()
            };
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
        self.awaited.take_if(|it| it.asker == Asker::Guide);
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
            if let Some(awaited) = self.awaited.as_mut().filter(|_| pace.is_some()) {
                awaited.asker = Asker::Guide;
                return;
            }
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
