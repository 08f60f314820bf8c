//! The card that shows when nothing moves. Every play's has the same parts, in the same order.

mod actions;
mod face;
mod placing;
mod share;
mod switches;

pub use face::CardOverBoard;
pub use placing::Stage;
