//! Bronze, silver and gold.

use strum::IntoStaticStr;

use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub const fn name(self) -> Text {
        match self {
            Self::Bronze => Text::BronzeMedal,
            Self::Silver => Text::SilverMedal,
            Self::Gold => Text::GoldMedal,
        }
    }

    pub const fn emoji(self) -> char {
        match self {
            Self::Bronze => '🥉',
            Self::Silver => '🥈',
            Self::Gold => '🥇',
        }
    }

    pub const fn call(self) -> Text {
        match self {
            Self::Bronze => Text::GoForBronze,
            Self::Silver => Text::GoForSilver,
            Self::Gold => Text::GoForGold,
        }
    }
}
