//! The unfinished game that a card offers.

use crate::play::control::State;
use crate::play::scoring::Figure;
use crate::play::session::Session;
use crate::profile::{GameName, SaveState, SavedGame};
use crate::text::{Joint, Message, Text, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub id: u64,
    pub name: GameName,
    pub figure: Figure,
    was_restarted: bool,
}

impl Offer {
    pub fn of(game: &SavedGame) -> Option<Self> {
        let name = game.origin.read()?.name();
        let figure =
            Figure::of(&name.plan.params(), game.replay.score, game.replay.outcome.as_ref());
        Some(Self { id: game.id(), name, figure, was_restarted: game.state == SaveState::GivenUp })
    }

    /// The game that was restarted for the one on screen, or else, before that starts, the latest other.
    pub fn beside(session: &Session) -> Option<Self> {
        let (store, state) = (session.store(), session.play().state());
        let attempt = session
            .play()
            .attempt()
            .filter(|it| state != State::Running && !it.origin.plan.is_trial())?;
        let origin = attempt.origin.stored();
        let in_slot =
            |game: &SavedGame| game.id() != attempt.id && game.origin.shares_slot_with(&origin);
        let restarted = store.latest_that(&|it| it.state == SaveState::GivenUp && in_slot(it));
        let other = || {
            let is_on_a_map = attempt.game().setup().map().is_some();
            let latest =
                || store.latest_that(&|game| game.state == SaveState::Playing && !is_on_a_map);
            (state == State::Ready).then(|| store.latest_that(&in_slot).or_else(latest))?
        };
        Self::of(restarted.or_else(other)?)
    }

    /// It must not read as the way to start the game on screen.
    pub const fn label(&self) -> Text {
        if self.was_restarted { Text::ContinueOld } else { Text::ContinueOther }
    }

    pub fn describe(&self) -> Message {
        Joint::DOT.join([self.name.describe(), phrase::score_is(self.figure.to_string())])
    }
}
