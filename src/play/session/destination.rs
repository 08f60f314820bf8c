//! Where the player asks to go.

use crate::link::{Choice, Link, Plan, SharedRun};

/// What an address, the menu or a button asks for.
#[derive(Clone, Debug)]
pub enum Destination {
    /// The latest unfinished game, or else a new one on the player's last setup.
    Home,
    /// The editor, over that game.
    Editor,
    /// As home, but out of a race or the autopilot's game, and never into another.
    OwnGame,
    /// The unfinished game of this plan, or else a new one.
    Linked(Plan),
    /// The same, at the player's own pace, and its setup becomes their last.
    Chosen(Choice),
    /// The autopilot on this choice, already playing.
    Demonstration(Choice),
    /// The unfinished game with this id.
    Continue(u64),
    /// A new game like the one on screen.
    Again,
    /// The game on screen as it was left elsewhere, or else another like it.
    Latest,
    /// What is left when a request fails.
    DefaultGame,
    /// A card that offers the next two.
    Invitation(SharedRun),
    Watch(SharedRun),
    /// The run's setup and seed, against its ghost.
    Race(SharedRun),
}

impl From<Link> for Destination {
    fn from(link: Link) -> Self {
        match link {
            Link::Plain => Self::Home,
            Link::Editor => Self::Editor,
            Link::Game(plan) => Self::Linked(plan),
            Link::Replay(recording) => Self::Watch(recording.into()),
            Link::Invitation(run) => Self::Invitation(run),
            Link::Race(run) => Self::Race(run),
        }
    }
}
