//! The page for any setup at all.

mod applied;
mod options;
mod page;

pub use page::MixerPage;
