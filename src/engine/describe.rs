//! Parameters and crashes, put into words.

use super::twists::{Mode, Twist, Values};
use super::{Map, Obstacle, Param, Params, Speed};
use crate::text::{Joint, Message, Text, phrase};

impl Params {
    /// The name of its map, or else of the nearest mode.
    pub fn name(&self) -> Message {
        match self.map.as_ref().map(Map::name) {
            Some("") => Text::UnnamedMap.into(),
            Some(name) => name.into(),
            None => Mode::nearest(self).title(self.goal),
        }
    }

    /// What wins it, unless that is only to grow.
    pub fn aim(&self) -> Option<Message> {
        let eat =
            if self.goal == self.placed_foods() { phrase::eat_all } else { phrase::eat_so_many };
        let rounds = self.lineup.is_versus().then(|| Text::WinRounds.into());
        rounds.or(self.goal.map(eat))
    }

    /// How it differs from that mode, or a map from the classic one.
    pub fn details(&self) -> Vec<Message> {
        let mode = match self.map {
            Some(_) => Self { size: self.size, goal: self.goal, ..Mode::BASICS[0].params() },
            None => Mode::nearest(self).params(),
        };
        self.differences(&mode).map(|param| param.describe(self)).collect()
    }

    /// Such as `Arcade · No walls · Fast`.
    pub fn describe(&self) -> Message {
        Joint::DOT.join([self.name()].into_iter().chain(self.details()))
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
            Self::Goal => Text::Goal,
            Self::Humans => Text::People,
            Self::Rivals => Text::Rivals,
            Self::Skill => Text::Skill,
            Self::Arena => Text::Arena,
            Self::Twist(twist) => twist.label,
        }
    }

    /// What it may be, to finish the sentence "It must be".
    pub(super) fn allowed(self) -> Message {
        match (self, self.numbers()) {
            (Self::Size, _) => Text::AllowedSize.into(),
            (Self::Speed, _) => Text::AllowedSpeed.into(),
            (Self::PerLevel, _) => Text::AllowedPerLevel.into(),
            (Self::Length, _) => Text::AllowedLength.into(),
            (Self::Walls | Self::Arena | Self::Twist(Twist { values: Values::Switch, .. }), _) => {
                Text::AllowedSwitch.into()
            }
            (_, Some(numbers)) => allowed_range(numbers.start(), numbers.end()),
            (_, None) => {
                let words: Vec<_> = self.words().into_iter().map(|(word, _)| word).collect();
                phrase::allowed_one_of(words.join(", "))
            }
        }
    }

    /// The same for a field of the menu, which has buttons in place of a link's words.
    pub(super) fn allowed_in_a_field(self) -> Message {
        match (self, self.numbers()) {
            (Self::Size, _) => Text::AllowedSides.into(),
            (Self::Length, _) | (_, None) => self.allowed(),
            (_, Some(numbers)) => allowed_range(numbers.start(), numbers.end()),
        }
    }

    /// Its value. A switch is described only as it differs from its default.
    pub fn describe(self, params: &Params) -> Message {
        let value = self.get(params);
        let text = match self {
            Self::Size => return format!("{}×{}", params.size.cols, params.size.rows).into(),
            Self::Walls => Text::NoWalls,
            Self::Skill => params.lineup.skill.label(),
            Self::Speed => match params.speed {
                Speed::Levels => Text::Levels,
                Speed::Gentle => Text::Gentle,
                Speed::SLOW => Text::Slow,
                Speed::NORMAL => Text::Normal,
                Speed::FAST => Text::Fast,
                Speed::Step => Text::ByStep,
                Speed::Fixed(delay) => return phrase::milliseconds(delay),
            },
            Self::Twist(Twist { values: Values::OneOf(options), .. }) => {
                options.get(usize::from(value)).map_or(self.label(), |&(_, label)| label)
            }
            _ if self.numbers().is_some() => return phrase::labelled(self.label(), value),
            _ => self.label(),
        };
        text.into()
    }
}

/// Its ends are shown as they are to be typed.
pub fn allowed_range(least: impl ToString, most: impl ToString) -> Message {
    phrase::allowed_range(least.to_string(), most.to_string())
}

impl Obstacle {
    /// Of a crash into it. A piece has a label of its own, and a map's wall is no maze's.
    pub(crate) fn words(self, piece: Option<Text>, is_on_map: bool) -> Message {
        match self {
            Self::Edge => Text::HitEdge.into(),
            Self::Wall if is_on_map => Text::HitEdge.into(),
            Self::Wall => Text::HitWall.into(),
            Self::Rock => Text::HitRock.into(),
            Self::Body => Text::HitBody.into(),
            Self::Snake => Text::HitSnake.into(),
            Self::Piece => phrase::hit_piece(piece.unwrap_or(Text::WallPiece)),
        }
    }
}
