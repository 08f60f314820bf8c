//! What can be wrong with a map, and where.

use crate::engine::{Cell, Size};
use crate::text::{Language, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapFault {
    /// In a text, it may lie just beyond the map.
    pub cell: Cell,
    pub problem: MapProblem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapProblem {
    // Only a text can have these.
    Empty,
    TooSmall,
    TooLarge,
    /// Than the others, which have so many cells.
    ShortRow(u8),
    LongRow(u8),
    Unknown(char),
    NoHead,
    SecondHead,
    ThirdEnd,

    LonePortal,
    FoodOutOfReach,
    /// For a body of this length.
    NoRoomForBody(u16),
    ShutIn,
    /// A twin or a second snake needs this cell.
    NoRoomForPartner,
    /// Twins need a map that is the same when turned half a circle, with no dead end.
    Lopsided,
}

impl MapProblem {
    pub const fn at(self, cell: Cell) -> MapFault {
        MapFault { cell, problem: self }
    }
}

impl MapFault {
    pub fn message(self, language: Language) -> String {
        let say = |text| language.say(text).to_owned();
        let problem = match self.problem {
            MapProblem::Empty => return say(Text::MapEmpty),
            MapProblem::NoHead => return say(Text::MapNoHead),
            MapProblem::TooSmall => language.fill(Text::MapTooSmall, &[&Size::MIN_SIDE]),
            MapProblem::TooLarge => language.fill(Text::MapTooLarge, &[&Size::MAX_SIDE]),
            MapProblem::ShortRow(cells) => language.fill(Text::MapShortRow, &[&cells]),
            MapProblem::LongRow(cells) => language.fill(Text::MapLongRow, &[&cells]),
            MapProblem::Unknown(letter) => language.fill(Text::MapUnknownMark, &[&letter]),
            MapProblem::SecondHead => say(Text::MapSecondHead),
            MapProblem::ThirdEnd => say(Text::MapThirdEnd),
            MapProblem::LonePortal => say(Text::MapLonePortal),
            MapProblem::FoodOutOfReach => say(Text::MapFoodOutOfReach),
            MapProblem::NoRoomForBody(length) => language.fill(Text::MapNoRoomForBody, &[&length]),
            MapProblem::ShutIn => say(Text::MapShutIn),
            MapProblem::NoRoomForPartner => say(Text::MapNoRoomForPartner),
            MapProblem::Lopsided => say(Text::MapLopsided),
        };
        language.fill(Text::AtRowAndColumn, &[&(self.cell.y + 1), &(self.cell.x + 1), &problem])
    }
}
