//! Each parameter by name: as text for links and the menu, and as a number for replay codes.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::pace::TOP_LEVEL;
use super::twists::{NOT_IN_VERSUS, Twist, Values, maze, portals};
use super::versus::{MOST_SNAKES, Skill};
use super::{Params, Size, Speed};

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
    Goal,
    Humans,
    Rivals,
    Skill,
    Arena,
    Twist(&'static Twist),
}

/// This parameter was given what it cannot take.
#[derive(Clone, Copy, Debug)]
pub struct BadValue(pub Param);

/// The first word for a number is the one that gets written.
const SWITCH: [(&str, u16); 8] =
    [("on", 1), ("off", 0), ("true", 1), ("false", 0), ("yes", 1), ("no", 0), ("1", 1), ("0", 0)];

const SPEEDS: [(&str, u16); 6] = [
    ("gentle", Speed::Gentle.number()),
    ("levels", Speed::Levels.number()),
    ("slow", Speed::SLOW.number()),
    ("normal", Speed::NORMAL.number()),
    ("fast", Speed::FAST.number()),
    ("step", Speed::Step.number()),
];

impl Param {
    const BASIC: [Self; 13] = [
        Self::Size,
        Self::Walls,
        Self::Speed,
        Self::Level,
        Self::MaxLevel,
        Self::PerLevel,
        Self::Length,
        Self::Start,
        Self::Goal,
        Self::Humans,
        Self::Rivals,
        Self::Skill,
        Self::Arena,
    ];

    /// In the order of their ids, which is the order in which links and codes are written.
    pub fn all() -> impl Iterator<Item = Self> {
        // Naming one game goes through them a hundred times.
        static ALL: LazyLock<Vec<Param>> =
            LazyLock::new(|| (0..).map_while(Param::with_id).collect());
        ALL.iter().copied()
    }

    pub fn with_id(id: u32) -> Option<Self> {
        Self::BASIC.into_iter().chain(Twist::all().map(Self::Twist)).find(|param| param.id() == id)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|param| param.name() == name)
    }

    /// The parameters that differ from their defaults.
    pub fn changed(params: &Params) -> impl Iterator<Item = Self> {
        let default = Params::default();
        Self::all().filter(move |param| param.get(params) != param.get(&default))
    }

    /// Its number in replay codes, and its name in links.
    const fn identity(self) -> (u32, &'static str) {
        match self {
            Self::Size => (0, "size"),
            Self::Walls => (1, "walls"),
            Self::Speed => (2, "speed"),
            Self::Level => (3, "level"),
            Self::MaxLevel => (4, "max-level"),
            Self::PerLevel => (5, "per-level"),
            Self::Length => (6, "length"),
            Self::Start => (7, "start"),
            Self::Goal => (14, "goal"),
            Self::Humans => (27, "humans"),
            Self::Rivals => (28, "rivals"),
            Self::Skill => (29, "skill"),
            Self::Arena => (30, "arena"),
            Self::Twist(twist) => (twist.id, twist.name),
        }
    }

    pub const fn id(self) -> u32 {
        self.identity().0
    }

    pub const fn name(self) -> &'static str {
        self.identity().1
    }

    pub fn works_in_versus(self) -> bool {
        match self {
            Self::Start | Self::Goal => false,
            Self::Twist(twist) => !NOT_IN_VERSUS.contains(&twist),
            _ => true,
        }
    }

    /// A map says these things itself.
    pub fn works_on_a_map(self) -> bool {
        ![Self::Start, Self::Twist(&maze::TWIST), Self::Twist(&portals::TWIST)].contains(&self)
    }

    /// The words it takes, each with the number that it stands for.
    pub(super) fn words(self) -> Vec<(&'static str, u16)> {
        match self {
            Self::Walls | Self::Twist(Twist { values: Values::Switch, .. }) => SWITCH.into(),
            // Its name is enough.
            Self::Arena => [&SWITCH[..], &[("", 1)]].concat(),
            Self::Speed => SPEEDS.into(),
            Self::PerLevel => vec![("auto", 0)],
            Self::Goal => vec![("off", 0), ("none", 0)],
            Self::Start => vec![("fixed", 0), ("random", 1)],
            Self::Skill => Skill::ALL.iter().map(|skill| skill.name()).zip(0..).collect(),
            Self::Twist(Twist { values: Values::OneOf(options), .. }) => {
                options.iter().map(|&(word, _)| word).zip(0..).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The plain numbers it takes, if any.
    pub(super) fn numbers(self) -> Option<RangeInclusive<u16>> {
        match self {
            Self::Speed => Some(20..=1000),
            Self::Level | Self::MaxLevel => Some(1..=TOP_LEVEL.into()),
            Self::PerLevel => Some(1..=100),
            Self::Humans => Some(1..=2),
            Self::Rivals => Some(0..=MOST_SNAKES as u16 - 1),
            Self::Goal => Some(1..=Size::square(Size::MAX_SIDE).area() - 1),
            Self::Length => Some(1..=Size::square(Size::MAX_SIDE).area() / 2),
            Self::Twist(&Twist { values: Values::UpTo(most), .. }) => Some(1..=most.into()),
            _ => None,
        }
    }

    fn word_for(self, value: u16) -> Option<&'static str> {
        self.words().into_iter().find(|&(_, meaning)| meaning == value).map(|(word, _)| word)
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
            Self::Goal => params.goal.unwrap_or(0),
            Self::Humans => params.lineup.humans.into(),
            Self::Rivals => params.lineup.rivals.into(),
            Self::Skill => params.lineup.skill as u16,
            Self::Arena => params.lineup.is_arena.into(),
            Self::Twist(twist) => params.twists.get(twist).into(),
        }
    }

    pub fn set(self, params: &mut Params, value: u16) -> Result<(), BadValue> {
        if !self.allows(value) {
            return Err(BadValue(self));
        }
        let [high, low] = value.to_be_bytes();
        let on = value != 0;
        match self {
            Self::Size => params.size = Size { cols: high, rows: low },
            Self::Walls => params.walls = on,
            Self::Speed => params.speed = Speed::from_number(value),
            Self::Level => params.level = low,
            Self::MaxLevel => params.max_level = low,
            Self::PerLevel => params.per_level = on.then_some(low),
            Self::Length => params.length = value,
            Self::Start => params.random_start = on,
            Self::Goal => params.goal = on.then_some(value),
            Self::Humans => params.lineup.humans = low,
            Self::Rivals => params.lineup.rivals = low,
            Self::Skill => params.lineup.skill = Skill::ALL[usize::from(low)],
            Self::Arena if on => params.enter_arena(),
            Self::Arena => params.lineup.is_arena = false,
            Self::Twist(twist) => params.twists = params.twists.with(twist, low),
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

    /// Takes a value as [`pairs`](super::pairs) gives it.
    pub fn parse_into(self, params: &mut Params, text: &str) -> Result<(), BadValue> {
        let word = self.words().into_iter().find(|&(word, _)| word == text);
        let value = match (self, word) {
            (Self::Size, _) => parse_size(text),
            (_, Some((_, value))) => Some(value),
            (_, None) => text.parse().ok().filter(|&number| self.takes_number(number)),
        };
        self.set(params, value.ok_or(BadValue(self))?)
    }
}

fn parse_size(text: &str) -> Option<u16> {
    let (cols, rows) = text.split_once(['x', '×']).unwrap_or((text, text));
    Some(u16::from_be_bytes([cols.trim().parse().ok()?, rows.trim().parse().ok()?]))
}
