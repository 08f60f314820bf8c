//! Modes that differ in one choice, and so share a tile.

use super::twists::{Mode, Twist};
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    pub id: &'static str,
    pub name: Text,
    pub modes: &'static [Mode],
}

impl Series {
    pub fn all() -> impl Iterator<Item = Self> {
        let sprints = Self { id: "sprint", name: Text::Sprint, modes: Mode::SPRINTS };
        let twists = Twist::all().filter(|twist| twist.modes.len() > 1);
        let of_twist = |it: &Twist| Self { id: it.name, name: it.label, modes: it.modes };
        [sprints].into_iter().chain(twists.map(of_twist))
    }

    pub fn of(mode: &Mode) -> Option<Self> {
        Self::all().find(|series| series.modes.contains(mode))
    }
}
