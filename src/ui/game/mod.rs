//! The game's screen. `kinds` and `occasions` hold what only some plays show.

mod board;
mod card;
mod celebration;
mod guide;
mod hud;
mod kinds;
mod leave;
mod occasions;
mod pad;
mod scoreboard;
mod screen;
mod side_panel;
mod splits;
mod status_bar;
mod toast;

pub use screen::GameScreen;
