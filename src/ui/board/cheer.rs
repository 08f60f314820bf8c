//! Points won or lost, a level or a new best.

use crate::engine::GameEvent;
use crate::play::PlayEvent;
use crate::text::{Message, Text, phrase};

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

    pub fn describe(self) -> Message {
        match self {
            Self::Bonus(points) => format!("+{points}").into(),
            Self::Penalty(points) => format!("−{points}").into(),
            Self::Level(level) => phrase::level_is(level),
            Self::NewBest => Text::NewBest.into(),
        }
    }
}
