//! A position, put into words.

use super::position::{Position, Side, Sighting};
use crate::engine::{Direction, Sides};
use crate::text::{Joint, Message, Text, phrase};

/// A position to be told whole, or else as it differs from the one before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bearings {
    pub now: Position,
    pub before: Option<Position>,
}

impl Bearings {
    pub fn sentences(&self) -> Vec<Message> {
        match &self.before {
            None => self.now.whole(),
            Some(before) => self.now.changes(before),
        }
    }
}

impl Position {
    fn whole(&self) -> Vec<Message> {
        let things = self.things.iter().chain(&self.movers).map(|it| self.place(it));
        let sides = self.sides.iter().map(|side| side_line(side.direction, side.first));
        let heading = phrase::heading(word(self.heading));
        let score = phrase::score_is(self.score);
        things.chain(sides).chain([heading, score]).collect()
    }

    /// The way to the goal, whatever is new, and each side that was clear and is not, or the reverse.
    fn changes(&self, before: &Self) -> Vec<Message> {
        let things = self.things.iter().enumerate().filter_map(|(rank, thing)| match rank {
            0 if before.things.first() == Some(thing) => Some(self.distances(thing)),
            1.. if before.things.contains(thing) => None,
            _ => Some(self.place(thing)),
        });
        let sides = self.sides.iter().zip(&before.sides);
        let sides = sides.filter(|(now, before)| !now.is_behind && now.next() != before.next());
        let line = |side: &Side| side_line(side.direction, side.next().map(|it| (0, it)));
        things.chain(sides.map(|(now, _)| line(now))).collect()
    }

    /// Such as `Food 3 left, 2 up, in the box`.
    fn place(&self, thing: &Sighting) -> Message {
        let (name, distances) = (thing.name, self.distances(thing));
        let guard = thing.guard.map(|(guard, barred)| {
            let open = Direction::ALL.into_iter().filter(|&side| !barred.has(side));

            match barred {
                Sides::ALL => phrase::shut_in(guard),
                _ => phrase::open_from(Joint::Or.join(open.map(approach))),
            }
        });
        Joint::Comma.join([phrase::thing_at(name, distances)].into_iter().chain(guard))
    }

    /// Such as `3 left, 2 up`.
    fn distances(&self, thing: &Sighting) -> Message {
        let (right, down) = self.offset(thing.cell);
        let ways = [
            (-right, Direction::Left),
            (right, Direction::Right),
            (-down, Direction::Up),
            (down, Direction::Down),
        ];
        let part = |(cells, way): (i16, _)| phrase::cells_away(cells.unsigned_abs(), word(way));
        let parts: Vec<Message> =
            ways.into_iter().filter(|&(cells, _)| cells > 0).map(part).collect();
        match parts.is_empty() {
            true => Text::Here.into(),
            false => Joint::Comma.join(parts),
        }
    }
}

impl Side {
    /// What the next step that way would meet. Food goes without saying, and so does the neck.
    fn next(&self) -> Option<Text> {
        let (clear, name) = self.first.filter(|_| !self.is_behind)?;
        (clear == 0 && name != Text::FoodPiece).then_some(name)
    }
}

/// Such as `Up: wall`, `Up: 4 clear, then body` or `Up: clear`.
fn side_line(direction: Direction, first: Option<(u8, Text)>) -> Message {
    let label = [Text::Up, Text::Right, Text::Down, Text::Left][direction as usize];
    match first {
        None => phrase::side_is(label, Text::Clear),
        Some((0, name)) => phrase::side_is(label, name),
        Some((clear, name)) => phrase::clear_then(label, clear, name),
    }
}

const fn word(direction: Direction) -> Text {
    [Text::Upwards, Text::Rightwards, Text::Downwards, Text::Leftwards][direction as usize]
}

const fn approach(side: Direction) -> Text {
    [Text::FromAbove, Text::FromRight, Text::FromBelow, Text::FromLeft][side as usize]
}
