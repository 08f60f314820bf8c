//! Parameters and crashes, put into words.

use super::twists::{Mode, Twist, Values};
use super::{Map, Obstacle, Param, Params, Speed};
use crate::text::{Language, Text};

impl Params {
    /// The name of its map, or else of the nearest mode.
    pub fn name(&self, language: Language) -> String {
        match self.map.as_ref().map(Map::name) {
            Some("") => language.say(Text::UnnamedMap).into(),
            Some(name) => name.into(),
            None => language.fill(Mode::nearest(self).name, &[&self.goal.unwrap_or(0)]),
        }
    }

    /// What wins it, unless that is only to grow.
    pub fn aim(&self, language: Language) -> Option<String> {
        let text = if self.goal == self.placed_foods() { Text::EatAll } else { Text::EatSoMany };
        let rounds = self.lineup.is_versus().then(|| language.say(Text::WinRounds).into());
        rounds.or(self.goal.map(|goal| language.fill(text, &[&goal])))
    }

    /// How it differs from that mode, or a map from the classic one.
    pub fn details(&self, language: Language) -> Vec<String> {
        let mode = match self.map {
            Some(_) => Self { size: self.size, goal: self.goal, ..Mode::BASICS[0].params() },
            None => Mode::nearest(self).params(),
        };
        self.differences(&mode).map(|param| param.describe(self, language)).collect()
    }

    /// Such as `Arcade · No walls · Fast`.
    pub fn describe(&self, language: Language) -> String {
        let details = self.details(language).into_iter();
        details.fold(self.name(language), |words, detail| words + " · " + &detail)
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
            Self::Twist(twist) => twist.label,
        }
    }

    /// What it may be, to finish the sentence "It must be".
    pub(super) fn allowed(self, language: Language) -> String {
        match (self, self.numbers()) {
            (Self::Size, _) => language.say(Text::AllowedSize).into(),
            (Self::Speed, _) => language.say(Text::AllowedSpeed).into(),
            (Self::PerLevel, _) => language.say(Text::AllowedPerLevel).into(),
            (Self::Length, _) => language.say(Text::AllowedLength).into(),
            (Self::Walls | Self::Twist(Twist { values: Values::Switch, .. }), _) => {
                language.say(Text::AllowedSwitch).into()
            }
            (_, Some(numbers)) => {
                language.fill(Text::AllowedRange, &[numbers.start(), numbers.end()])
            }
            (_, None) => {
                let words: Vec<_> = self.words().into_iter().map(|(word, _)| word).collect();
                language.fill(Text::AllowedOneOf, &[&words.join(", ")])
            }
        }
    }

    /// The same for a field of the menu, which has buttons in place of a link's words.
    pub(super) fn allowed_in_a_field(self, language: Language) -> String {
        match (self, self.numbers()) {
            (Self::Size, _) => language.say(Text::AllowedSides).into(),
            (Self::Length, _) | (_, None) => self.allowed(language),
            (_, Some(numbers)) => {
                language.fill(Text::AllowedRange, &[numbers.start(), numbers.end()])
            }
        }
    }

    /// Its value. A switch is described only as it differs from its default.
    fn describe(self, params: &Params, language: Language) -> String {
        let value = self.get(params);
        let text = match self {
            Self::Size => return format!("{}×{}", params.size.cols, params.size.rows),
            Self::Walls => Text::NoWalls,
            Self::Skill => params.lineup.skill.label(),
            Self::Speed => match params.speed {
                Speed::Levels => Text::Levels,
                Speed::Gentle => Text::Gentle,
                Speed::SLOW => Text::Slow,
                Speed::NORMAL => Text::Normal,
                Speed::FAST => Text::Fast,
                Speed::Step => Text::ByStep,
                _ => Text::Milliseconds,
            },
            Self::Twist(Twist { values: Values::OneOf(options), .. }) => {
                options.get(usize::from(value)).map_or(self.label(), |&(_, label)| label)
            }
            _ if self.numbers().is_some() => {
                return format!("{} {value}", language.say(self.label()));
            }
            _ => self.label(),
        };
        language.fill(text, &[&value])
    }
}

impl Obstacle {
    /// Of a crash into it.
    pub(crate) const fn words(self) -> Text {
        match self {
            Self::Edge => Text::HitEdge,
            Self::Wall => Text::HitWall,
            Self::Rock => Text::HitRock,
            Self::Body => Text::HitBody,
            Self::Snake => Text::HitSnake,
            Self::Piece => Text::HitPiece,
        }
    }
}
