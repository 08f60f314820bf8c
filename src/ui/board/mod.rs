//! The board. `BoardState` holds it in signals that follow the session's events, and `SceneView`
//! draws them. Nothing here reads the session by itself, so the menu's pictures use the same parts.

mod body;
mod cheer;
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
mod trail;

pub use face::Face;
pub use picture::Picture;
pub use scene::SceneView;
pub use shape::{Pipe, Tail};
pub use snake::{SnakeState, SnakeView};
pub use state::BoardState;
pub use still::StillScene;
pub use tile::Tile;
pub use trail::TrailView;
