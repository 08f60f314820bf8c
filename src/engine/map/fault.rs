//! What can be wrong with a map, and where.

use crate::engine::{Cell, Size};
use crate::text::{Message, Text, phrase};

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
    pub fn message(self) -> Message {
        let problem = match self.problem {
            MapProblem::Empty => return Text::MapEmpty.into(),
            MapProblem::NoHead => return Text::MapNoHead.into(),
            MapProblem::TooSmall => phrase::map_too_small(Size::MIN_SIDE),
            MapProblem::TooLarge => phrase::map_too_large(Size::MAX_SIDE),
            MapProblem::ShortRow(cells) => phrase::map_short_row(cells),
            MapProblem::LongRow(cells) => phrase::map_long_row(cells),
            MapProblem::Unknown(letter) => phrase::map_unknown_mark(letter.to_string()),
            MapProblem::SecondHead => Text::MapSecondHead.into(),
            MapProblem::ThirdEnd => Text::MapThirdEnd.into(),
            MapProblem::LonePortal => Text::MapLonePortal.into(),
            MapProblem::FoodOutOfReach => Text::MapFoodOutOfReach.into(),
            MapProblem::NoRoomForBody(length) => phrase::map_no_room_for_body(length),
            MapProblem::ShutIn => Text::MapShutIn.into(),
            MapProblem::NoRoomForPartner => Text::MapNoRoomForPartner.into(),
            MapProblem::Lopsided => Text::MapLopsided.into(),
        };
        phrase::at_row_and_column(self.cell.y + 1, self.cell.x + 1, problem)
    }
}
