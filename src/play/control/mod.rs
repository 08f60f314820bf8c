//! What goes into a play, what comes out, and the phases between.

mod action;
mod command;
mod event;
mod flow;
mod phase;
mod rate;

pub use action::Action;
pub use command::Command;
pub use event::PlayEvent;
pub use flow::{COUNT_FROM, Flow};
pub use phase::{Phase, State};
pub use rate::Rate;
