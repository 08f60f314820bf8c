//! What a twist's file declares.

use std::fmt;

use super::{Mode, Rules};
use crate::engine::PieceKind;
use crate::text::Text;

pub struct Twist {
    /// Its parameter in links.
    pub name: &'static str,
    /// Its parameter's number in replay codes: the next that is free, and then fixed for ever.
    pub id: u32,
    pub label: Text,
    /// Its rule, in a few words, unless the board speaks for itself.
    pub line: Option<Text>,
    pub family: Family,
    pub values: Values,
    /// For tests, which draw and check each.
    pub pieces: &'static [&'static PieceKind],
    /// Its tile in the menu. Several share one, as a series.
    pub modes: &'static [Mode],
    /// Makes its rules for one game, given any value but the one for off.
    pub rules: fn(u8) -> Box<dyn Rules>,
}

/// What it changes. A surprise mix has at most one twist of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Ground,
    Snake,
    /// What else there is to go for, or to keep off.
    Extras,
    /// What it takes to get the food.
    Errand,
    Sight,
    /// It is never in a surprise.
    Comfort,
}

/// What its parameter takes. The lowest value is the default, and means off.
#[derive(Clone, Copy)]
pub enum Values {
    Switch,
    /// A number from 1.
    UpTo(u8),
    /// Each option's word in links, and its label. Codes store its position.
    OneOf(&'static [(&'static str, Text)]),
}

impl Twist {
    pub const fn is_switch(&self) -> bool {
        matches!(self.values, Values::Switch)
    }
}

impl Values {
    pub const fn off(self) -> u8 {
        match self {
            Self::Switch | Self::OneOf(_) => 0,
            Self::UpTo(_) => 1,
        }
    }
}

impl PartialEq for Twist {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Twist {}

impl fmt::Debug for Twist {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name)
    }
}
