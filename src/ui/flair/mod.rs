//! What a game can be played without: its sound. `later` loads this.

mod orchestra;

pub use orchestra::Orchestra;
