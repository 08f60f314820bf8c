//! What the player's path adds to the game's screen, and the pictures that the menu shares with it.

mod art;
mod category;
mod daily;
mod earned;
mod friends;
mod goal;
mod series;
mod signature;
mod spots;

pub use art::{MedalDisc, Model, PrizeArt};
pub use category::caption;
pub use daily::TargetList;
pub use friends::StandingName;
pub use signature::OwnName;
pub use spots::view;
