//! The one way to change the session.
//!
//! Every change takes the same path: the session acts, the page follows the events that it reports,
//! and the timer is set for the next step.

use leptos::prelude::*;

use super::{Announcements, Arrivals, Audio, MenuState, Notices, Page};
use crate::browser::{Timer, address, page, vibration};
use crate::journey::Challenge;
use crate::link::{Link, Plan};
use crate::play::{Command, Destination, Editor, Notice, PlayEvent, Session};
use crate::ui::board::BoardState;
use crate::ui::reactive::Lasting;

#[derive(Clone, Copy)]
pub struct Controller {
    session: RwSignal<Session, LocalStorage>,
    timer: StoredValue<Timer, LocalStorage>,
    arrivals: Arrivals,
    board: BoardState,
    menu: MenuState,
    notices: Notices,
    announcements: Announcements,
}

impl Controller {
    /// The parts of the page that it drives must be in context.
    pub fn new(session: Session) -> Self {
        Self {
            session: RwSignal::new_local(session),
            timer: StoredValue::new_local(Timer::default()),
            arrivals: expect_context(),
            board: expect_context(),
            menu: expect_context(),
            notices: expect_context(),
            announcements: expect_context(),
        }
    }

    pub fn session(self) -> Lasting<ReadSignal<Session, LocalStorage>> {
        Lasting::new(self.session.read_only())
    }

    /// A look at the session as it is now, for an event handler.
    pub fn read<T>(self, look: impl FnOnce(&Session) -> T) -> T {
        look(&self.session.read_untracked())
    }

    pub fn update<T>(self, change: impl FnOnce(&mut Session) -> T) -> T {
        let result = change(&mut self.session.write());
        self.follow_events();
        result
    }

    pub fn send(self, command: Command) {
        self.session.write_untracked().command(command);
        self.follow_events();
    }

    /// For a button that the command takes away, which would leave the focus nowhere.
    pub fn send_from_card(self, command: Command) {
        self.send(command);
        page::focus_board();
    }

    /// Takes in what other tabs and the calendar have done.
    pub fn catch_up(self) {
        self.update(Session::catch_up);
    }

    fn tick(self) {
        self.timer.write_value().clear();
        self.session.write_untracked().tick();
        self.follow_events();
    }

    pub fn open_address(self) {
        self.notices.forget_mistakes();
        self.menu.close();
        self.update(|session| session.open(&address::query(), &address::fragment()));
    }

    pub fn show_address(self) {
        if let Some(address) = self.read(Session::new_address) {
            address::replace(&address);
        }
    }

    pub fn go(self, destination: Destination) {
        self.try_to_go(|session| Ok(session.go(&destination)?));
    }

    /// As if the player had picked it from the menu.
    pub fn pick(self, link: Link) {
        match link {
            Link::Editor => self.open_editor(|_| ()),
            Link::Game(Plan::Choice(choice)) => self.go(Destination::Chosen(choice)),
            link => self.go(link.into()),
        }
    }

    /// The run on the board, from its start.
    pub fn watch(self) {
        self.go(Destination::Watch(self.read(|session| session.play().shared_run())));
    }

    pub fn play_todays_daily(self) {
        let today = self.read(|session| session.host().today());
        self.go(Destination::Linked(Plan::Daily(today)));
    }

    pub fn play_challenge(self, challenge: Challenge) {
        self.go(Destination::Linked(Plan::Challenge(challenge)));
    }

    /// `open` says on what.
    pub fn open_editor(self, open: impl FnOnce(&mut Editor<'_>)) {
        self.notices.forget_mistakes();
        self.update(|session| open(&mut session.open_editor()));
        self.menu.close();
        self.show_address();
    }

    pub fn close_editor(self) {
        self.notices.forget_mistakes();
        self.update(Session::close_editor);
        self.show_address();
    }

    pub fn open_menu_at(self, page: Page) {
        self.send(Command::Pause);
        self.catch_up();
        self.menu.open(page);
    }

    /// Lets `navigate` start another play and turns to it, or shows why it could not.
    pub fn try_to_go(self, navigate: impl FnOnce(&mut Session) -> Result<(), Notice>) {
        self.notices.forget_mistakes();
        match self.update(navigate) {
            Ok(()) => self.turn_to_board(),
            Err(notice) => self.notices.show(notice),
        }
    }

    pub fn turn_to_board(self) {
        self.menu.close();
        page::focus_board();
    }

    /// Until the sound has come, the game is silent.
    pub fn with_audio(self, act: impl FnOnce(&mut dyn Audio, &Session)) {
        if let Some(audio) = self.arrivals.audio.write_value().as_deref_mut() {
            act(audio, &self.session.read_untracked());
        }
    }

    pub fn follow_events(self) {
        let events = self.session.write_untracked().take_events();
        // Most steps and presses change only the board, and need not wake the rest of the page.
        if events.iter().any(|event| event.is_news()) {
            self.session.notify();
        }
        while let Some(notice) = self.session.write_untracked().next_notice() {
            self.notices.show(notice);
        }
        if events.contains(&PlayEvent::NewPlay) {
            self.show_address();
        }
        let session = self.session.read_untracked();
        self.board.follow(&events, &session);
        self.announcements.follow(&events, &session);
        self.with_audio(|audio, session| audio.follow(&events, session));
        if session.preferences().vibration && session.play().is_steered_by_hand() {
            let felt = events.into_iter().filter(|&event| !session.play().is_rivals_doing(event));
            felt.for_each(vibration::buzz);
        }
        self.timer.write_value().schedule(session.due(), move || self.tick());
    }
}
