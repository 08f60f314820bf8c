//! The game's screen. `kinds` and `occasions` hold what only some plays show.

pub mod kinds;

mod board;
mod card;
mod celebration;
mod guide;
mod hud;
mod leave;
mod occasions;
mod pad;
mod scoreboard;
mod screen;
mod splits;
mod spot;
mod status_bar;
mod toast;

pub use board::Wake;
pub use hud::Figure;
pub use screen::GameScreen;
pub use splits::SplitList;
pub use spot::FlairSpot;
