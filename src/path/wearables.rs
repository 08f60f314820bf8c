//! The hats and the trails, and what earns each.

use super::{Career, Feat, Headway};
use crate::profile::{Hat, Preferences, Trail};
use crate::text::{Message, Text, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Garment {
    Hat(Hat),
    Trail(Trail),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Wearable {
    pub garment: Garment,
    pub name: Text,
    price: Price,
}

/// Nothing is spent: it is the total to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Price {
    Stars(u32),
    Medals(u32),
    Feats(u32),
    Streak(u32),
}

const fn hat(hat: Hat, name: Text, price: Price) -> Wearable {
    Wearable { garment: Garment::Hat(hat), name, price }
}

const fn trail(trail: Trail, name: Text, price: Price) -> Wearable {
    Wearable { garment: Garment::Trail(trail), name, price }
}

impl Wearable {
    /// Roughly in the order in which they are earned.
    pub const ALL: &[Self] = &[
        hat(Hat::Party, Text::PartyHat, Price::Stars(1)),
        hat(Hat::Cap, Text::CapHat, Price::Medals(1)),
        hat(Hat::Flower, Text::FlowerHat, Price::Streak(2)),
        trail(Trail::Bubbles, Text::BubblesTrail, Price::Feats(4)),
        trail(Trail::Leaves, Text::LeavesTrail, Price::Medals(5)),
        hat(Hat::Bow, Text::BowHat, Price::Stars(9)),
        trail(Trail::Hearts, Text::HeartsTrail, Price::Streak(4)),
        hat(Hat::Chef, Text::ChefHat, Price::Feats(8)),
        hat(Hat::Cowboy, Text::CowboyHat, Price::Medals(12)),
        hat(Hat::Pirate, Text::PirateHat, Price::Streak(7)),
        trail(Trail::Notes, Text::NotesTrail, Price::Stars(24)),
        hat(Hat::Viking, Text::VikingHat, Price::Feats(13)),
        trail(Trail::Rainbow, Text::RainbowTrail, Price::Streak(14)),
        hat(Hat::Top, Text::TopHat, Price::Medals(25)),
        hat(Hat::Wizard, Text::WizardHat, Price::Stars(48)),
        trail(Trail::Sparks, Text::SparksTrail, Price::Feats(18)),
        trail(Trail::Snow, Text::SnowTrail, Price::Stars(84)),
        trail(Trail::Flames, Text::FlamesTrail, Price::Medals(45)),
        hat(Hat::Scholar, Text::ScholarHat, Price::Feats(24)),
        hat(Hat::Crown, Text::CrownHat, Price::Stars(130)),
    ];

    pub fn headway(&self, career: &Career) -> Headway {
        match self.price {
            Price::Stars(need) => Headway::new(career.stars(), need),
            Price::Medals(need) => Headway::new(career.medals().count() as u32, need),
            Price::Feats(need) => Headway::new(Feat::done(career).count() as u32, need),
            Price::Streak(need) => Headway::new(career.dailies.longest_streak, need),
        }
    }

    /// How it is earned.
    pub fn line(&self) -> Message {
        match self.price {
            Price::Stars(count) => phrase::star_count(count),
            Price::Medals(count) => phrase::medal_count(count),
            Price::Feats(count) => phrase::feat_count(count),
            Price::Streak(count) => phrase::dailies_running(count),
        }
    }
}

impl Garment {
    pub fn is_worn(self, preferences: &Preferences) -> bool {
        self == Self::Hat(preferences.hat) || self == Self::Trail(preferences.trail)
    }

    pub const fn put_on(self, preferences: &mut Preferences) {
        match self {
            Self::Hat(hat) => preferences.hat = hat,
            Self::Trail(trail) => preferences.trail = trail,
        }
    }

    /// Its preference and its value there, by which the style sheets go too.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Hat(hat) => ("hat", hat.into()),
            Self::Trail(trail) => ("trail", trail.into()),
        }
    }
}
