//! A value for every parameter.

use std::fmt;

use super::pace::TOP_LEVEL;
use super::twists::TwistSet;
use super::versus::Lineup;
use super::{Param, SetupProblem, Size, Speed, pairs};

/// Unchecked, as a link, a save or the menu gives them. A [`Setup`](super::Setup) is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Params {
    pub size: Size,
    pub walls: bool,
    pub speed: Speed,
    pub level: u8,
    pub max_level: u8,
    /// Foods a level; `None` doubles the gap each level.
    pub per_level: Option<u8>,
    pub length: u16,
    pub random_start: bool,
    /// The foods that win, in a sprint.
    pub goal: Option<u16>,
    pub twists: TwistSet,
    pub lineup: Lineup,
}

impl Default for Params {
    fn default() -> Self {
        Self {
            size: Size::square(20),
            walls: true,
            speed: Speed::Levels,
            level: 1,
            max_level: TOP_LEVEL,
            per_level: None,
            length: 3,
            random_start: false,
            goal: None,
            twists: TwistSet::NONE,
            lineup: Lineup::SOLO,
        }
    }
}

impl Params {
    /// Reads a query, and skips the names that are not its own.
    pub fn parse(query: &str) -> Result<Self, SetupProblem> {
        let mut params = Self::default();
        pairs(query)
            .filter_map(|(name, value)| Some((Param::named(&name)?, value)))
            .try_for_each(|(param, value)| param.parse_into(&mut params, &value))?;
        Ok(params)
    }

    /// What sets it apart from a mode. A sprint is the same mode whatever its goal.
    pub fn differences(&self, mode: &Self) -> impl Iterator<Item = Param> {
        let mode = Self { goal: mode.goal.and(self.goal), ..*mode };
        Param::all().filter(move |param| param.get(self) != param.get(&mode))
    }

    /// Writes `&name=value` for whatever else differs from the default.
    pub fn write_all_but_size(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Param::changed(self)
            .filter(|&param| param != Param::Size)
            .try_for_each(|param| write!(formatter, "&{}={}", param.name(), param.text(self)))
    }
}
