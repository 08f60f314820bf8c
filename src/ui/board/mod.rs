//! The board. `BoardState` holds it in signals that follow the session's events, and `Board` draws
//! them.

mod batches;
mod body;
mod face;
mod food;
mod head;
mod night;
mod picture;
mod pieces;
mod rows;
mod scene;
mod shape;
mod snake;
mod state;
mod still;
mod tail;
mod tile;
mod view;

pub use picture::Picture;
pub use state::BoardState;
pub use still::StillScene;
pub use tile::Tile;
pub use view::{Board, EachRound};
