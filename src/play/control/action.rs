//! The main action: what Space, the pad's middle, a gamepad's A and a card's large button all do.

use crate::journey::Challenge;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Start,
    /// Nothing, since the game is already on its way. A second press must not undo the first.
    Wait,
    Pause,
    Resume,
    NextRound,
    Rematch,
    PlayAgain,
    /// The stage or the puzzle after one that was won.
    Next(Challenge),
    WatchAgain,
    /// Takes up a challenge.
    Race,
}

impl Action {
    pub const fn label(self) -> Text {
        match self {
            Self::Start => Text::Start,
            Self::Wait => Text::GetReady,
            Self::Pause => Text::Pause,
            Self::Resume => Text::Resume,
            Self::NextRound => Text::NextRound,
            Self::Rematch => Text::Rematch,
            Self::PlayAgain => Text::PlayAgain,
            Self::Next(_) => Text::Next,
            Self::WatchAgain => Text::WatchAgain,
            Self::Race => Text::Race,
        }
    }

    pub const fn icon(self) -> &'static str {
        match self {
            Self::Start | Self::Wait | Self::Resume | Self::NextRound | Self::Next(_) => {
                "#icon-play"
            }
            Self::Pause => "#icon-pause",
            Self::Race => "#icon-flag",
            Self::Rematch | Self::PlayAgain | Self::WatchAgain => "#icon-again",
        }
    }

    /// The `data-action` of its button on a card, if it has one there.
    pub const fn hook(self) -> Option<&'static str> {
        match self {
            Self::Start | Self::Wait | Self::Pause => None,
            Self::Resume => Some("resume"),
            Self::NextRound | Self::Rematch | Self::PlayAgain => Some("restart"),
            Self::Next(_) => Some("next"),
            Self::WatchAgain => Some("watch-again"),
            Self::Race => Some("race"),
        }
    }
}
