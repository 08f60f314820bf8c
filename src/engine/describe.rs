//! Parameters, put into words.

use super::{Maze, Param, Params, Speed};
use crate::text::{Language, Text};

impl Params {
    /// Such as `20×20 · No walls · Fast`.
    pub fn describe(&self, language: Language) -> String {
        let size = format!("{}×{}", self.size.cols, self.size.rows);
        let others = Param::changed(self).filter(|&param| param != Param::Size);
        others.fold(size, |words, param| words + " · " + &param.describe(self, language))
    }
}

impl Maze {
    pub const fn label(self) -> Text {
        match self {
            Self::Pillars => Text::Pillars,
            Self::Corners => Text::Corners,
            Self::Windmill => Text::Windmill,
            Self::Lanes => Text::Lanes,
            Self::Rooms => Text::Rooms,
            Self::Combs => Text::Combs,
            Self::Rings => Text::Rings,
        }
    }
}

impl Param {
    pub const fn label(self) -> Text {
        match self {
            Self::Size => Text::Board,
            Self::Walls => Text::Walls,
            Self::Speed => Text::Speed,
            Self::Level => Text::StartLevel,
            Self::MaxLevel => Text::TopLevel,
            Self::PerLevel => Text::PerLevel,
            Self::Length => Text::StartLength,
            Self::Start => Text::RandomStart,
            Self::Maze => Text::Maze,
            Self::Foods => Text::Foods,
            Self::Bonus => Text::Bonus,
            Self::Portals => Text::Portals,
            Self::Rocks => Text::Rocks,
            Self::Peaceful => Text::Peaceful,
        }
    }

    /// What it may be, to finish the sentence "It must be".
    pub(super) fn allowed(self, language: Language) -> String {
        match self {
            Self::Size => language.say(Text::AllowedSize).into(),
            Self::Speed => language.say(Text::AllowedSpeed).into(),
            Self::PerLevel => language.say(Text::AllowedPerLevel).into(),
            Self::Length => language.say(Text::AllowedLength).into(),
            Self::Level | Self::MaxLevel => language.fill(Text::AllowedRange, &[&1, &10]),
            Self::Foods => language.fill(Text::AllowedRange, &[&1, &9]),
            Self::Start => language.fill(Text::AllowedOneOf, &[&"fixed, random"]),
            Self::Maze => {
                language.fill(Text::AllowedOneOf, &[&Maze::WORDS.map(|(word, _)| word).join(", ")])
            }
            Self::Walls | Self::Bonus | Self::Portals | Self::Rocks | Self::Peaceful => {
                language.say(Text::AllowedSwitch).into()
            }
        }
    }

    fn describe(self, params: &Params, language: Language) -> String {
        let text = match (self, params.speed, params.maze) {
            (Self::Walls, ..) => Text::NoWalls,
            (Self::Speed, Speed::SLOW, _) => Text::Slow,
            (Self::Speed, Speed::NORMAL, _) => Text::Normal,
            (Self::Speed, Speed::FAST, _) => Text::Fast,
            (Self::Speed, ..) => Text::Milliseconds,
            (Self::Maze, _, Some(maze)) => maze.label(),
            (Self::Level | Self::MaxLevel | Self::PerLevel | Self::Length | Self::Foods, ..) => {
                return format!("{} {}", language.say(self.label()), self.get(params));
            }
            _ => self.label(),
        };
        language.fill(text, &[&self.get(params)])
    }
}
