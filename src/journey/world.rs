//! The journey's worlds.

use crate::text::Text;

pub const STAGES_PER_WORLD: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum World {
    Meadow,
    Beach,
    Snow,
    Volcano,
    Space,
}

impl World {
    /// In the order in which they are played.
    pub const ALL: [Self; 5] = [Self::Meadow, Self::Beach, Self::Snow, Self::Volcano, Self::Space];

    pub const fn name(self) -> Text {
        match self {
            Self::Meadow => Text::Meadow,
            Self::Beach => Text::Beach,
            Self::Snow => Text::Snow,
            Self::Volcano => Text::Volcano,
            Self::Space => Text::Space,
        }
    }

    /// The one that it is drawn in.
    pub const fn palette(self) -> &'static str {
        match self {
            Self::Meadow => "light",
            Self::Beach => "beach",
            Self::Snow => "snow",
            Self::Volcano => "volcano",
            Self::Space => "space",
        }
    }
}
