//! Each parameter by name: as text for links and the menu, and as a number for replay codes.

use std::ops::RangeInclusive;

use super::pace::TOP_LEVEL;
use super::{Maze, Params, SetupProblem, Size, Speed};

/// Replay codes store a parameter's position in this list, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Param {
    Size,
    Walls,
    Speed,
    Level,
    MaxLevel,
    PerLevel,
    Length,
    Start,
    Maze,
    Foods,
    Bonus,
    Portals,
    Rocks,
    Peaceful,
}

type Words = &'static [(&'static str, u16)];

/// The first word for a number is the one that gets written.
const SWITCH: Words =
    &[("on", 1), ("off", 0), ("true", 1), ("false", 0), ("yes", 1), ("no", 0), ("1", 1), ("0", 0)];

const SPEEDS: Words = &[
    ("levels", Speed::Levels.number()),
    ("slow", Speed::SLOW.number()),
    ("normal", Speed::NORMAL.number()),
    ("fast", Speed::FAST.number()),
];

/// The `name=value` pairs of a query, decoded, trimmed and in lower case.
pub fn pairs(query: &str) -> impl Iterator<Item = (String, String)> {
    let tidy = |text: &str| text.trim().to_ascii_lowercase();
    form_urlencoded::parse(query.trim_start_matches('?').as_bytes())
        .map(move |(name, value)| (tidy(&name), tidy(&value)))
}

impl Param {
    pub const ALL: [Self; 14] = [
        Self::Size,
        Self::Walls,
        Self::Speed,
        Self::Level,
        Self::MaxLevel,
        Self::PerLevel,
        Self::Length,
        Self::Start,
        Self::Maze,
        Self::Foods,
        Self::Bonus,
        Self::Portals,
        Self::Rocks,
        Self::Peaceful,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Size => "size",
            Self::Walls => "walls",
            Self::Speed => "speed",
            Self::Level => "level",
            Self::MaxLevel => "max-level",
            Self::PerLevel => "per-level",
            Self::Length => "length",
            Self::Start => "start",
            Self::Maze => "maze",
            Self::Foods => "foods",
            Self::Bonus => "bonus",
            Self::Portals => "portals",
            Self::Rocks => "rocks",
            Self::Peaceful => "peaceful",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|param| param.name().eq_ignore_ascii_case(name))
    }

    /// The parameters that differ from their defaults.
    pub fn changed(params: &Params) -> impl Iterator<Item = Self> {
        let differs = |param: &Self| param.get(params) != param.get(&Params::default());
        Self::ALL.into_iter().filter(differs)
    }

    const fn words(self) -> Words {
        match self {
            Self::Walls | Self::Bonus | Self::Portals | Self::Rocks | Self::Peaceful => SWITCH,
            Self::Speed => SPEEDS,
            Self::PerLevel => &[("auto", 0)],
            Self::Start => &[("fixed", 0), ("random", 1)],
            Self::Maze => &Maze::WORDS,
            Self::Size | Self::Level | Self::MaxLevel | Self::Length | Self::Foods => &[],
        }
    }

    /// The plain numbers it takes, if any.
    const fn numbers(self) -> Option<RangeInclusive<u16>> {
        match self {
            Self::Speed => Some(20..=1000),
            Self::Level | Self::MaxLevel => Some(1..=TOP_LEVEL as u16),
            Self::PerLevel => Some(1..=100),
            Self::Length => Some(1..=Size::square(Size::MAX_SIDE).area() / 2),
            Self::Foods => Some(1..=9),
            _ => None,
        }
    }

    fn word_for(self, value: u16) -> Option<&'static str> {
        self.words().iter().find(|&&(_, meaning)| meaning == value).map(|&(word, _)| word)
    }

    fn takes_number(self, value: u16) -> bool {
        self.numbers().is_some_and(|numbers| numbers.contains(&value))
    }

    fn allows(self, value: u16) -> bool {
        let sides = Size::MIN_SIDE..=Size::MAX_SIDE;
        match self {
            Self::Size => value.to_be_bytes().iter().all(|side| sides.contains(side)),
            _ => self.takes_number(value) || self.word_for(value).is_some(),
        }
    }

    pub(super) fn is_in_range(self, params: &Params) -> bool {
        let mut copy = *params;
        self.set(&mut copy, self.get(params)).is_ok() && copy == *params
    }

    pub fn get(self, params: &Params) -> u16 {
        match self {
            Self::Size => u16::from_be_bytes([params.size.cols, params.size.rows]),
            Self::Walls => params.walls.into(),
            Self::Speed => params.speed.number(),
            Self::Level => params.level.into(),
            Self::MaxLevel => params.max_level.into(),
            Self::PerLevel => params.per_level.unwrap_or(0).into(),
            Self::Length => params.length,
            Self::Start => params.random_start.into(),
            Self::Maze => params.maze.map_or(0, |maze| maze as u16),
            Self::Foods => params.foods.into(),
            Self::Bonus => params.bonus.into(),
            Self::Portals => params.portals.into(),
            Self::Rocks => params.rocks.into(),
            Self::Peaceful => params.peaceful.into(),
        }
    }

    pub fn set(self, params: &mut Params, value: u16) -> Result<(), SetupProblem> {
        if !self.allows(value) {
            return Err(SetupProblem::BadValue(self));
        }
        let [high, low] = value.to_be_bytes();
        let on = value != 0;
        match self {
            Self::Size => params.size = Size { cols: high, rows: low },
            Self::Walls => params.walls = on,
            Self::Speed => params.speed = if on { Speed::Fixed(value) } else { Speed::Levels },
            Self::Level => params.level = low,
            Self::MaxLevel => params.max_level = low,
            Self::PerLevel => params.per_level = on.then_some(low),
            Self::Length => params.length = value,
            Self::Start => params.random_start = on,
            Self::Maze => params.maze = Maze::ALL.into_iter().find(|&maze| maze as u16 == value),
            Self::Foods => params.foods = low,
            Self::Bonus => params.bonus = on,
            Self::Portals => params.portals = on,
            Self::Rocks => params.rocks = on,
            Self::Peaceful => params.peaceful = on,
        }
        Ok(())
    }

    pub fn text(self, params: &Params) -> String {
        let value = self.get(params);
        match self {
            Self::Size => format!("{}x{}", params.size.cols, params.size.rows),
            _ => self.word_for(value).map_or_else(|| value.to_string(), str::to_owned),
        }
    }

    pub fn parse_into(self, params: &mut Params, text: &str) -> Result<(), SetupProblem> {
        let word = self.words().iter().find(|(word, _)| word.eq_ignore_ascii_case(text));
        let value = match (self, word) {
            (Self::Size, _) => parse_size(text),
            (_, Some(&(_, value))) => Some(value),
            (_, None) => text.parse().ok().filter(|&number| self.takes_number(number)),
        };
        self.set(params, value.ok_or(SetupProblem::BadValue(self))?)
    }
}

fn parse_size(text: &str) -> Option<u16> {
    let (cols, rows) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    Some(u16::from_be_bytes([cols.trim().parse().ok()?, rows.trim().parse().ok()?]))
}
