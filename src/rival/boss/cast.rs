//! Who they are.

use strum::{EnumIter, EnumString, IntoStaticStr};

use crate::text::Text;

/// Its word is in its stage's file, and in `style/tokens/bosses.css`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Boss {
    Barley,
    Pinch,
    Yeti,
    Cinder,
    Nova,
}

impl Boss {
    /// The number of its snake. The player's is 0.
    pub const SNAKE: usize = 1;

    pub const fn name(self) -> Text {
        match self {
            Self::Barley => Text::Barley,
            Self::Pinch => Text::Pinch,
            Self::Yeti => Text::Yeti,
            Self::Cinder => Text::Cinder,
            Self::Nova => Text::Nova,
        }
    }

    /// What it says as it comes on.
    pub const fn taunt(self) -> Text {
        match self {
            Self::Barley => Text::BarleyTaunt,
            Self::Pinch => Text::PinchTaunt,
            Self::Yeti => Text::YetiTaunt,
            Self::Cinder => Text::CinderTaunt,
            Self::Nova => Text::NovaTaunt,
        }
    }
}
