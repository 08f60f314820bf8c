//! Who is who.

use strum::IntoStaticStr;

use crate::engine::arena::SNAKES;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Character {
    /// For the autopilot and the simulated person.
    AllRounder,
    Hunter,
    Greedy,
    Timid,
    Scavenger,
    Cruiser,
}

/// By the number of the snake.
pub const CAST: [(Text, Character); SNAKES] = [
    (Text::You, Character::AllRounder),
    (Text::Fang, Character::Hunter),
    (Text::Waffle, Character::Greedy),
    (Text::Pip, Character::Timid),
    (Text::Magpie, Character::Scavenger),
    (Text::Dusty, Character::Cruiser),
    (Text::Hook, Character::Hunter),
    (Text::Noodle, Character::Greedy),
    (Text::Fern, Character::Timid),
    (Text::Rook, Character::Scavenger),
    (Text::Tex, Character::Cruiser),
    (Text::Mochi, Character::Greedy),
];

impl Character {
    pub const OF_COMPUTERS: [Self; 5] =
        [Self::Hunter, Self::Greedy, Self::Timid, Self::Scavenger, Self::Cruiser];

    /// Its name, and its habit in a few words.
    pub const fn words(self) -> Option<(Text, Text)> {
        Some(match self {
            Self::AllRounder => return None,
            Self::Hunter => (Text::Hunter, Text::HunterLine),
            Self::Greedy => (Text::Greedy, Text::GreedyLine),
            Self::Timid => (Text::Timid, Text::TimidLine),
            Self::Scavenger => (Text::Scavenger, Text::ScavengerLine),
            Self::Cruiser => (Text::Cruiser, Text::CruiserLine),
        })
    }
}
