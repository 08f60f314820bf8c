//! How the menu groups the twists, so that a newcomer meets the easiest to like first.

use super::{
    Mode, Twist, arrows, bonus, bridges, crates, dark, drift, flip, foods, gaps, gates, keys,
    magnet, mines, mirror, nests, pairs, peaceful, poison, portals, realms, rocks, shields, sleeve,
    statues, wires,
};
use crate::text::Text;

#[derive(Clone, Copy, Debug)]
pub struct Shelf {
    pub name: Text,
    /// From the easiest.
    pub twists: &'static [&'static Twist],
}

/// The mazes are on none, since they are a series.
#[rustfmt::skip]
pub const SHELVES: [Shelf; 4] = [
    Shelf {
        name: Text::FirstTwists,
        twists: &[&portals::TWIST, &foods::TWIST, &bonus::TWIST, &magnet::TWIST, &pairs::TWIST, &rocks::TWIST, &peaceful::TWIST],
    },
    Shelf {
        name: Text::ErrandTwists,
        twists: &[&keys::TWIST, &shields::TWIST, &drift::TWIST, &nests::TWIST, &crates::TWIST, &wires::TWIST],
    },
    Shelf {
        name: Text::HazardTwists,
        twists: &[&poison::TWIST, &mines::TWIST, &gates::TWIST, &realms::TWIST, &statues::TWIST, &dark::TWIST],
    },
    Shelf {
        name: Text::SnakeTwists,
        twists: &[&bridges::TWIST, &gaps::TWIST, &mirror::TWIST, &flip::TWIST, &arrows::TWIST, &sleeve::TWIST],
    },
];

impl Shelf {
    pub fn modes(self) -> impl Iterator<Item = &'static Mode> {
        self.twists.iter().flat_map(|twist| twist.modes)
    }
}
