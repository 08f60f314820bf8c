//! Whose run it is, and the words for them.

use crate::link::Name;
use crate::play::scoring::Figure;
use crate::play::session::Session;
use crate::text::{Message, Text, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// The player's own, or one that came with no name.
    Ghost,
    /// By the name that the player knows them by.
    Friend(Name),
}

impl Opponent {
    pub fn of(session: &Session) -> Self {
        let sender = session.play().sender();
        sender.map_or(Self::Ghost, |it| Self::Friend(session.preferences().name_for(&it)))
    }

    pub fn as_subject(self) -> Message {
        self.name_or(Text::TheGhost, Text::YourFriend)
    }

    pub fn as_object(self) -> Message {
        self.name_or(Text::TheGhostAsObject, Text::YourFriendAsObject)
    }

    fn name_or(self, ghost: Text, nameless: Text) -> Message {
        match self {
            Self::Ghost => ghost.into(),
            Self::Friend(name) => name.told().unwrap_or_else(|| nameless.into()),
        }
    }

    /// What there is to beat.
    pub fn target(self, figure: Figure) -> Message {
        match (self, figure) {
            (Self::Ghost, _) => phrase::race_target(figure.with_unit()),
            (_, Figure::Time(..)) => phrase::friend_finished(self.as_subject(), figure.with_unit()),
            _ => phrase::friend_scored(self.as_subject(), figure.with_unit()),
        }
    }
}
