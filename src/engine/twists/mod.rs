//! Optional rules, one to a file, and the registry that links, codes, the menu and the tests read.

pub mod bonus;
pub mod foods;
pub mod maze;
pub mod peaceful;
pub mod portals;
pub mod rocks;

mod mode;
mod set;
mod twist;

pub use mode::Mode;
pub use set::TwistSet;
pub use twist::{Rules, Twist, Values};

/// In the order they act: a rock can box the snake in, and shedding can serve food on the bonus.
const REGISTRY: &[&Twist] = &[
    &maze::TWIST, // Portals are placed round its walls.
    &portals::TWIST,
    &foods::TWIST,
    &rocks::TWIST,
    &peaceful::TWIST,
    &bonus::TWIST,
];

/// The longest start that mazes and portals leave room for.
const SHORT_START: u16 = 10;
