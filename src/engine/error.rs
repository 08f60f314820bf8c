//! Why parameters make no game.

use super::param::BadValue;
use super::twists::{Twist, Values};
use super::{MapFault, Param};
use crate::code::CodeError;
use crate::text::{Message, Text, phrase};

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
#[error("{}", self.message())]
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
    pub fn message(self) -> Message {
        self.message_naming(&|param| param.name().into())
    }

    /// In the words of the menu.
    pub fn menu_message(self) -> Message {
        let label = |param: Param| match (self, param) {
            (Self::BadValue(_), Param::Size) => Text::ExactSize,
            (Self::BadValue(_), Param::Speed) => Text::ExactSpeed,
            (Self::TopLevelTooLow { .. }, Param::Level) => Text::Level,
            _ => param.label(),
        };
        match self {
            Self::BadValue(param) => phrase::must_be(label(param), param.allowed_in_a_field()),
            Self::BoardTooSmall { twist, option, side } => {
                let options = if let Values::OneOf(options) = twist.values { options } else { &[] };
                let named = options.iter().find(|&&(word, _)| word == option);
                let option: Message = named.map_or(option.into(), |&(_, label)| label.into());
                phrase::board_too_small(twist.label, option, side, label(Param::Size))
            }
            _ => self.message_naming(&|param| label(param).into()),
        }
    }

    fn message_naming(self, name_of: &dyn Fn(Param) -> Message) -> Message {
        let [name, size, level, length] =
            [self.param(), Param::Size, Param::Level, Param::Length].map(name_of);
        match self {
            Self::BadValue(param) => phrase::must_be(name, param.allowed()),
            Self::TopLevelTooLow { level: least } => phrase::top_level_too_low(name, level, least),
            Self::TooLong { longest } => phrase::too_long(name, longest.to_string()),
            Self::GoalTooFar { most } => phrase::goal_too_far(name, most.to_string()),
            Self::BoardTooSmall { option, side, .. } => {
                phrase::board_too_small(name, option, side, size)
            }
            Self::NoRoom(_) => phrase::no_room(name, size, length),
            Self::NoStart => phrase::no_start(size, length),
            Self::TooManySnakes => phrase::too_many_snakes(name, name_of(Param::Humans)),
            Self::Clash(_, other) => phrase::clash(name, name_of(other)),
            Self::MapCode(error) => error.of_a_map().into(),
            Self::Map(fault) => fault.message(),
            Self::NotOnAMap(_) => phrase::not_on_a_map(name),
            Self::TooMuchFood { most, .. } => phrase::too_much_food(name, most),
            Self::PlacedFoodInMatch => Text::PlacedFoodInMatch.into(),
        }
    }
}
