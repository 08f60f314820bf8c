//! The player's path: medals, feats, things to wear, and what to do next. All of it is worked out
//! from the records, and none of it is stored.

mod career;
mod category;
mod feats;
mod goal;
mod headway;
mod medal;
mod mode_result;
mod next_goal;
mod pockets;
mod prize;
mod standard;
mod standards;
mod targets;
mod wearables;

#[cfg(test)]
mod tests;

pub use career::Career;
pub use category::Chip;
pub use feats::Feat;
pub use goal::{Goal, Today};
pub use headway::Headway;
pub use medal::Medal;
pub use mode_result::ModeResult;
pub use next_goal::{comeback, next_goal};
pub use prize::Prize;
pub use standard::Standard;
pub use standards::standards_of;
pub use targets::Targets;
pub use wearables::{Garment, Wearable};
