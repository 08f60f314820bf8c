//! What a challenge's card says of its run.

use crate::play::kinds::KindSummary;
use crate::play::occasions::Opponent;
use crate::play::scoring::Figure;
use crate::play::session::Session;
use crate::text::{Message, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invitation {
    opponent: Opponent,
    /// `None` while a very long run is being played through.
    pub result: Option<Figure>,
}

impl Invitation {
    pub fn of(session: &Session) -> Option<Self> {
        let KindSummary::Invitation { mark } = session.play().kind() else { return None };
        let result = mark.map(|mark| Figure::of_mark(session.play().game().setup().params(), mark));
        Some(Self { opponent: Opponent::of(session), result })
    }

    pub fn headline(self) -> Message {
        match (self.opponent, self.result) {
            (_, None) => Text::Coming.into(),
            (Opponent::Ghost, Some(_)) => Text::OwnRun.into(),
            (friend, Some(figure)) => friend.target(figure),
        }
    }
}
