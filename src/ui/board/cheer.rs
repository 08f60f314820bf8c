//! Points won or lost, a level or a new best.

use crate::engine::GameEvent;
use crate::play::PlayEvent;
use crate::text::{Language, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cheer {
    Bonus(u32),
    Penalty(u32),
    Level(u8),
    NewBest,
}

impl Cheer {
    pub const fn of(event: PlayEvent) -> Option<Self> {
        match event {
            PlayEvent::Game(GameEvent::Bonus(points)) => Some(Self::Bonus(points)),
            PlayEvent::Game(GameEvent::Level(level)) => Some(Self::Level(level)),
            PlayEvent::Game(GameEvent::Penalty(points)) => Some(Self::Penalty(points)),
            PlayEvent::NewBest => Some(Self::NewBest),
            _ => None,
        }
    }

    pub fn describe(self, language: Language) -> String {
        match self {
            Self::Bonus(points) => format!("+{points}"),
            Self::Penalty(points) => format!("−{points}"),
            Self::Level(level) => language.fill(Text::LevelIs, &[&level]),
            Self::NewBest => language.say(Text::NewBest).to_owned(),
        }
    }
}
