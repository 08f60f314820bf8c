//! The list of twists, which links, codes, the menu and the tests read.

use super::{
    Twist, bonus, crates, dark, drift, flip, foods, gaps, keys, maze, mirror, nests, peaceful,
    poison, portals, rocks, shields, statues, wires,
};

/// In the order they act: a rock can box the snake in, and shedding can serve food on the bonus.
pub const REGISTRY: &[&Twist] = &[
    &maze::TWIST, // Portals are placed round its walls.
    &portals::TWIST,
    &mirror::TWIST,
    &gaps::TWIST,
    &foods::TWIST,
    &rocks::TWIST,
    &peaceful::TWIST,
    &bonus::TWIST,
    &shields::TWIST,
    &keys::TWIST,
    &crates::TWIST,
    &wires::TWIST,
    &poison::TWIST,
    &nests::TWIST,
    &drift::TWIST, // Food that is shut in stays put.
    &flip::TWIST, // Those above see the head where it landed, and statues keep clear of the new one.
    &statues::TWIST,
    &dark::TWIST, // It lights whatever the others put down.
];

/// The pairs that do not combine.
pub const CLASHES: &[(&Twist, &Twist)] = &[
    // Nobody could aim for the one open side of something that hops about.
    (&drift::TWIST, &shields::TWIST),
];

/// The only ones that a match can have.
pub const IN_VERSUS: &[&Twist] = &[&maze::TWIST, &portals::TWIST, &foods::TWIST];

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
