//! The board. `Painter` sets the signals of a `Picture` from any game, and `Board` draws them.

mod layer;
mod painter;
mod picture;
mod piece;
mod pieces;
mod shown;
mod tip;
mod trail;
mod view;

pub use painter::Painter;
pub use picture::Picture;
pub use piece::Piece;
pub use pieces::Pieces;
pub use view::Board;
