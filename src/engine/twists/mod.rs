//! Optional rules, one to a file, and the registry that links, codes, the menu and the tests read.

pub mod bonus;
pub mod crates;
pub mod dark;
pub mod drift;
pub mod flip;
pub mod foods;
pub mod gaps;
pub mod keys;
pub mod maze;
pub mod mirror;
pub mod nests;
pub mod peaceful;
pub mod poison;
pub mod portals;
pub mod rocks;
pub mod shields;
pub mod statues;
pub mod wires;

mod lock;
mod mode;
mod set;
mod surprise;
mod twist;

pub use mode::Mode;
pub use set::TwistSet;
pub use twist::{Family, Rules, Twist, Values};

/// In the order they act: a rock can box the snake in, and shedding can serve food on the bonus.
const REGISTRY: &[&Twist] = &[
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
const CLASHES: &[(&Twist, &Twist)] = &[
    // Nobody could aim for the one open side of something that hops about.
    (&drift::TWIST, &shields::TWIST),
];

/// The only ones that a match can have.
pub const IN_VERSUS: &[&Twist] = &[&maze::TWIST, &portals::TWIST, &foods::TWIST];

/// The longest start that mazes, portals and other snakes leave room for.
pub const SHORT_START: u16 = 10;
