//! Who plays.

use std::ops::Range;

use crate::engine::{Direction, arena};
use crate::text::Text;

/// Of a match.
pub const MOST_SNAKES: usize = 4;

/// One for each snake of any game.
pub type Turns = [Option<Direction>; arena::SNAKES];

/// How well a computer snake plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Skill {
    /// It heads straight for food, and often turns too late.
    Easy,
    /// It finds its way and minds dead ends, but has its lapses.
    #[default]
    Normal,
    /// It fights for food and space, one step ahead.
    Hard,
    /// It searches ahead, and cuts others off.
    Expert,
}

impl Skill {
    /// From the weakest to the strongest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    /// Its word in links.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    pub(crate) const fn label(self) -> Text {
        match self {
            Self::Easy => Text::EasySkill,
            Self::Normal => Text::NormalSkill,
            Self::Hard => Text::HardSkill,
            Self::Expert => Text::ExpertSkill,
        }
    }
}

/// Snakes are numbered from 0, people first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub humans: u8,
    /// Those of a match.
    pub rivals: u8,
    pub skill: Skill,
    pub is_arena: bool,
}

impl Lineup {
    pub const SOLO: Self = Self { humans: 1, rivals: 0, skill: Skill::Normal, is_arena: false };

    /// How many snakes are steered. A twin is not.
    pub const fn count(self) -> usize {
        if self.is_arena { arena::SNAKES } else { self.humans as usize + self.rivals as usize }
    }

    /// Only such a game can be raced.
    pub const fn is_alone(self) -> bool {
        self.count() == 1
    }

    /// Whether it is a match.
    pub const fn is_versus(self) -> bool {
        !self.is_alone() && !self.is_arena
    }

    pub const fn has_computers(self) -> bool {
        self.count() > self.humans as usize
    }

    pub const fn people(self) -> Range<usize> {
        0..self.humans as usize
    }

    pub const fn computers(self) -> Range<usize> {
        self.humans as usize..self.count()
    }
}
