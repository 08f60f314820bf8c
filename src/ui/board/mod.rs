//! The board. `BoardState` holds it in signals that follow the session's events, and `Board` draws
//! them.

mod body;
mod end;
mod pieces;
mod shape;
mod state;
mod tile;
mod view;

pub use state::BoardState;
pub use tile::{Tile, class_of};
pub use view::{Board, EachRound};
