//! The list of twists, which links, codes, the menu and the tests read.

use super::{
    Twist, arrows, bonus, bridges, crates, dark, drift, flip, foods, gaps, gates, keys, magnet,
    maze, mines, mirror, nests, pairs, peaceful, poison, portals, realms, rocks, shields, sleeve,
    statues, wires,
};

/// In the order they act: a rock can box the snake in, and shedding can serve food on the bonus.
pub const REGISTRY: &[&Twist] = &[
    &maze::TWIST, // Portals are placed round its walls.
    &portals::TWIST,
    &mirror::TWIST,
    &gaps::TWIST,
    &sleeve::TWIST,
    &foods::TWIST,
    &rocks::TWIST,
    &peaceful::TWIST,
    &pairs::TWIST, // Those below treat a partner as any new food.
    &bonus::TWIST,
    &shields::TWIST,
    &keys::TWIST,
    &crates::TWIST,
    &wires::TWIST,
    &poison::TWIST,
    &nests::TWIST,
    &drift::TWIST, // Food that is shut in stays put.
    &magnet::TWIST,
    &mines::TWIST,
    &gates::TWIST,
    &arrows::TWIST,
    &flip::TWIST, // Those above see the head where it landed, and statues keep clear of the new one.
    &realms::TWIST,
    &statues::TWIST,
    &bridges::TWIST,
    &dark::TWIST, // It lights whatever the others put down.
];

/// The pairs that do not combine.
pub const CLASHES: &[(&Twist, &Twist)] = &[
    // Nobody could aim for the one open side of something that hops about.
    (&drift::TWIST, &shields::TWIST),
];

/// Those that a match cannot have.
pub const NOT_IN_VERSUS: &[&Twist] = &[
    // A twin would take a rival's place, and a round that nobody can lose has no point.
    &mirror::TWIST,
    &peaceful::TWIST,
    // They give only points, and a match has none.
    &bonus::TWIST,
    &nests::TWIST,
    // One errand serves the whole board, so whoever ran it would only feed the others.
    &crates::TWIST,
    &wires::TWIST,
];

impl Twist {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        REGISTRY.iter().copied()
    }

    pub fn switches() -> impl Iterator<Item = &'static Self> {
        Self::all().filter(|twist| twist.is_switch())
    }

    /// The kind of piece that this character stands for in a picture.
    #[cfg(test)]
    pub fn piece_marked(mark: char) -> Option<&'static crate::engine::PieceKind> {
        REGISTRY.iter().flat_map(|twist| twist.pieces).copied().find(|kind| kind.mark == mark)
    }
}
