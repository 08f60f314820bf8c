//! Why parameters make no game.

use super::param::BadValue;
use super::twists::{Twist, Values};
use super::{MapFault, Param};
use crate::code::CodeError;
use crate::text::{Language, Text};

/// Why settings make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    // Programs may rely on this being an enum, and an enum cannot have a private variant.
    #[doc(hidden)]
    #[error(transparent)]
    Problem(SetupProblem),
}

impl SetupError {
    /// The name of the link parameter at fault.
    pub const fn parameter(&self) -> &'static str {
        let Self::Problem(problem) = self;
        problem.parameter()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
pub enum SetupProblem {
    BadValue(Param),
    TopLevelTooLow {
        level: u8,
    },
    TooLong {
        longest: u16,
    },
    /// The board would be won with so many foods.
    GoalTooFar {
        most: u16,
    },
    /// This option of the twist needs both sides of the board to be so long.
    BoardTooSmall {
        twist: &'static Twist,
        option: &'static str,
        side: u8,
    },
    /// The twist's pieces fit nowhere beside the snake.
    NoRoom(&'static Twist),
    /// Several snakes of this length fit nowhere.
    NoStart,
    TooManySnakes,
    Clash(Param, Param),
    MapCode(CodeError),
    Map(MapFault),
    NotOnAMap(Param),
    PlacedFoodInMatch,
    /// With this twist, a map may place only so many.
    TooMuchFood {
        twist: &'static Twist,
        most: u16,
    },
}

impl From<BadValue> for SetupProblem {
    fn from(BadValue(param): BadValue) -> Self {
        Self::BadValue(param)
    }
}

impl SetupProblem {
    /// The name at fault in a link.
    pub const fn parameter(self) -> &'static str {
        match self {
            Self::MapCode(_) | Self::Map(_) => "map",
            _ => self.param().name(),
        }
    }

    pub const fn param(self) -> Param {
        match self {
            Self::BadValue(param) | Self::Clash(param, _) | Self::NotOnAMap(param) => param,
            Self::MapCode(_) | Self::Map(_) => Param::Size,
            Self::TooManySnakes | Self::PlacedFoodInMatch => Param::Rivals,
            Self::TopLevelTooLow { .. } => Param::MaxLevel,
            Self::TooLong { .. } | Self::NoStart => Param::Length,
            Self::GoalTooFar { .. } => Param::Goal,
            Self::BoardTooSmall { twist, .. }
            | Self::NoRoom(twist)
            | Self::TooMuchFood { twist, .. } => Param::Twist(twist),
        }
    }

    /// In the words of a link.
    pub fn message(self, language: Language) -> String {
        self.message_naming(language, Param::name)
    }

    /// In the words of the menu.
    pub fn menu_message(self, language: Language) -> String {
        let label = |param: Param| match (self, param) {
            (Self::BadValue(_), Param::Size) => language.say(Text::ExactSize),
            (Self::BadValue(_), Param::Speed) => language.say(Text::ExactSpeed),
            (Self::TopLevelTooLow { .. }, Param::Level) => language.say(Text::Level),
            _ => language.say(param.label()),
        };
        let problem = match self {
            Self::BadValue(param) => {
                return language
                    .fill(Text::MustBe, &[&label(param), &param.allowed_in_a_field(language)]);
            }
            Self::BoardTooSmall { twist, option, side } => {
                let options = if let Values::OneOf(options) = twist.values { options } else { &[] };
                let named = options.iter().find(|&&(word, _)| word == option);
                let option = named.map_or(option, |&(_, label)| language.say(label));
                Self::BoardTooSmall { twist, option, side }
            }
            _ => self,
        };
        problem.message_naming(language, label)
    }

    fn message_naming(self, language: Language, name_of: impl Fn(Param) -> &'static str) -> String {
        let [name, size, level, length] =
            [self.param(), Param::Size, Param::Level, Param::Length].map(&name_of);
        match self {
            Self::BadValue(param) => {
                language.fill(Text::MustBe, &[&name, &param.allowed(language)])
            }
            Self::TopLevelTooLow { level: least } => {
                language.fill(Text::TopLevelTooLow, &[&name, &level, &least])
            }
            Self::TooLong { longest } => language.fill(Text::TooLong, &[&name, &longest]),
            Self::GoalTooFar { most } => language.fill(Text::GoalTooFar, &[&name, &most]),
            Self::BoardTooSmall { option, side, .. } => {
                language.fill(Text::BoardTooSmall, &[&name, &option, &side, &size])
            }
            Self::NoRoom(_) => language.fill(Text::NoRoom, &[&name, &size, &length]),
            Self::NoStart => language.fill(Text::NoStart, &[&size, &length]),
            Self::TooManySnakes => {
                language.fill(Text::TooManySnakes, &[&name, &name_of(Param::Humans)])
            }
            Self::Clash(_, other) => language.fill(Text::Clash, &[&name, &name_of(other)]),
            Self::MapCode(error) => language.say(error.of_a_map()).into(),
            Self::Map(fault) => fault.message(language),
            Self::NotOnAMap(_) => language.fill(Text::NotOnAMap, &[&name]),
            Self::TooMuchFood { most, .. } => language.fill(Text::TooMuchFood, &[&name, &most]),
            Self::PlacedFoodInMatch => language.say(Text::PlacedFoodInMatch).into(),
        }
    }
}
