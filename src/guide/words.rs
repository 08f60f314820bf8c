//! A position, put into words.

use super::position::{Position, Side, Sighting};
use crate::engine::{Direction, Sides};
use crate::text::{Language, Text};

/// A position to be told whole, or else as it differs from the one before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bearings {
    pub now: Position,
    pub before: Option<Position>,
}

impl Bearings {
    pub fn sentences(&self, language: Language) -> Vec<String> {
        match &self.before {
            None => self.now.whole(language),
            Some(before) => self.now.changes(before, language),
        }
    }
}

impl Position {
    fn whole(&self, language: Language) -> Vec<String> {
        let things = self.things.iter().chain(&self.movers).map(|it| self.place(it, language));
        let sides = self.sides.iter().map(|side| side_line(side.direction, side.first, language));
        let heading = language.fill(Text::Heading, &[&language.say(word(self.heading))]);
        let score = language.fill(Text::ScoreIs, &[&self.score]);
        things.chain(sides).chain([heading, score]).collect()
    }

    /// The way to the goal, whatever is new, and each side that was clear and is not, or the reverse.
    fn changes(&self, before: &Self, language: Language) -> Vec<String> {
        let things = self.things.iter().enumerate().filter_map(|(rank, thing)| match rank {
            0 if before.things.first() == Some(thing) => Some(self.distances(thing, language)),
            1.. if before.things.contains(thing) => None,
            _ => Some(self.place(thing, language)),
        });
        let sides = self.sides.iter().zip(&before.sides);
        let sides = sides.filter(|(now, before)| !now.is_behind && now.next() != before.next());
        let line = |side: &Side| side_line(side.direction, side.next().map(|it| (0, it)), language);
        things.chain(sides.map(|(now, _)| line(now))).collect()
    }

    /// Such as `Food 3 left, 2 up, in the box`.
    fn place(&self, thing: &Sighting, language: Language) -> String {
        let (name, distances) = (language.say(thing.name), self.distances(thing, language));
        let guard = thing.guard.map(|(guard, barred)| {
            let open = Direction::ALL.into_iter().filter(|&side| !barred.has(side));
            let open: Vec<&str> = open.map(|side| language.say(approach(side))).collect();
            match barred {
                Sides::ALL => language.fill(Text::ShutIn, &[&language.say(guard)]),
                _ => language.fill(Text::OpenFrom, &[&open.join(language.say(Text::Or))]),
            }
        });
        let mut place = language.fill(Text::ThingAt, &[&name, &distances]);
        place.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        [place].into_iter().chain(guard).collect::<Vec<_>>().join(language.say(Text::Comma))
    }

    /// Such as `3 left, 2 up`.
    fn distances(&self, thing: &Sighting, language: Language) -> String {
        let (right, down) = self.offset(thing.cell);
        let ways = [
            (-right, Direction::Left),
            (right, Direction::Right),
            (-down, Direction::Up),
            (down, Direction::Down),
        ];
        let part =
            |(cells, way)| language.fill(Text::CellsAway, &[&cells, &language.say(word(way))]);
        let parts: Vec<String> =
            ways.into_iter().filter(|&(cells, _)| cells > 0).map(part).collect();
        match parts.is_empty() {
            true => language.say(Text::Here).into(),
            false => parts.join(language.say(Text::Comma)),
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
fn side_line(direction: Direction, first: Option<(u8, Text)>, language: Language) -> String {
    let label = language.say([Text::Up, Text::Right, Text::Down, Text::Left][direction as usize]);
    match first {
        None => language.fill(Text::SideIs, &[&label, &language.say(Text::Clear)]),
        Some((0, name)) => language.fill(Text::SideIs, &[&label, &language.say(name)]),
        Some((clear, name)) => {
            language.fill(Text::ClearThen, &[&label, &clear, &language.say(name)])
        }
    }
}

const fn word(direction: Direction) -> Text {
    [Text::Upwards, Text::Rightwards, Text::Downwards, Text::Leftwards][direction as usize]
}

const fn approach(side: Direction) -> Text {
    [Text::FromAbove, Text::FromRight, Text::FromBelow, Text::FromLeft][side as usize]
}
