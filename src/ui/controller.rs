//! The one owner of the session and the timer.
//!
//! Every change takes the same path: the session acts, the signals are set from it, and the timer
//! is aimed at its next deadline. No effect drives another.

use crate::play::{Announcer, Command, Notice, Phase, PlayEvent, Session};
use leptos::prelude::*;

use super::board::Painter;
use super::state::State;
use crate::browser::{Speaker, Timer, WakeLock, address, page, vibration};

#[derive(Clone, Copy)]
pub struct Controller(StoredValue<Parts, LocalStorage>);

struct Parts {
    session: Session,
    state: State,
    painter: Painter,
    announcer: Announcer,
    timer: Timer,
    speaker: Speaker,
    wake_lock: Option<WakeLock>,
}

impl Controller {
    pub fn new(session: Session, state: State, painter: Painter) -> Self {
        let (timer, speaker) = (Timer::default(), Speaker::default());
        let parts = Parts {
            session,
            state,
            painter,
            announcer: Announcer::default(),
            timer,
            speaker,
            wake_lock: None,
        };
        Self(StoredValue::new_local(parts))
    }

    pub fn read<T>(self, look: impl FnOnce(&Session) -> T) -> T {
        look(&self.0.read_value().session)
    }

    pub fn update<T>(self, action: impl FnOnce(&mut Session) -> T) -> T {
        let result = action(&mut self.0.write_value().session);
        self.show(true);
        result
    }

    pub fn send(self, command: Command) {
        let is_leaving_a_replay = self.update(|session| {
            let was_watching = session.round().is_replay();
            session.command(command);
            was_watching && !session.round().is_replay()
        });
        if is_leaving_a_replay {
            address::clear();
        }
    }

    /// Puts up another round, which the address then no longer describes, or tells why it cannot.
    pub fn go(self, action: &dyn Fn(&mut Session) -> Result<(), Notice>) {
        let state = self.0.read_value().state;
        state.forget_mistakes();
        match self.update(action) {
            Ok(()) => {
                address::clear();
                state.close_menu();
                page::tell("#board", "focus");
            }
            Err(notice) => state.tell(notice),
        }
    }

    pub fn wake_sound(self) {
        let parts = &mut *self.0.write_value();
        if parts.session.store().profile().preferences.sound {
            parts.speaker.wake();
        }
    }

    fn tick(self) {
        self.0.write_value().timer.clear();
        self.0.write_value().session.tick();
        self.show(false);
    }

    fn show(self, has_news: bool) {
        let parts = &mut *self.0.write_value();
        let cues = parts.session.take_events();
        parts.state.announce(parts.announcer.follow(&cues, &parts.session));
        if has_news || cues.iter().any(|event| event.is_news()) {
            parts.state.show(&mut parts.session);
        }
        parts.painter.show(&parts.session, &cues, parts.state.shows_path.get_untracked());
        cues.into_iter().for_each(|cue| parts.sound_and_buzz(cue));

        let round = parts.session.round();
        if round.phase() == Phase::Running {
            parts.wake_lock.get_or_insert_with(WakeLock::request);
        } else {
            parts.wake_lock = None;
        }
        parts.timer.aim(round.due(), move || self.tick());
    }
}

impl Parts {
    fn sound_and_buzz(&self, cue: PlayEvent) {
        let preferences = &self.session.store().profile().preferences;
        if preferences.sound {
            self.speaker.play(cue);
        }
        if preferences.vibration && self.session.round().is_steered_by_hand() {
            vibration::buzz(cue);
        }
    }
}
