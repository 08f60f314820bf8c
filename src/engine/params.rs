//! A value for every parameter.

use std::fmt;

use super::pace::TOP_LEVEL;
use super::twists::TwistSet;
use super::versus::Lineup;
use super::{Map, Param, SetupProblem, Size, Speed, pairs};
use crate::code::{Bits, CodeError};
use crate::text::plain;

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
    /// It decides the size.
    pub map: Option<Map>,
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
            map: None,
        }
    }
}

impl Params {
    /// The parameters of the map that a query holds, if it holds one.
    pub fn of_map_in(query: &str) -> Result<Option<Self>, SetupProblem> {
        // Not `pairs`, since case matters in a code.
        let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
        let code = pairs.filter(|(name, _)| plain(name) == "map").last();
        code.map(|(_, code)| Self::from_map_code(&code)).transpose().map_err(SetupProblem::MapCode)
    }

    /// Reads a query, and skips the names that are not its own.
    pub fn parse(query: &str) -> Result<Self, SetupProblem> {
        if let Some(params) = Self::of_map_in(query)? {
            return Ok(params);
        }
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

    /// All but the map, as codes hold them. The layout is released, and never changes.
    pub fn write(&self, bits: &mut Bits) {
        bits.write_number(Param::changed(self).count() as u32);
        for param in Param::changed(self) {
            bits.write_number(param.id());
            bits.write_number(param.get(self).into());
        }
    }

    pub fn read(bits: &mut Bits) -> Result<Self, CodeError> {
        let mut number = || bits.read_number().ok_or(CodeError::Altered);
        let mut params = Self::default();
        for _ in 0..number()? {
            // The checksum held, so an unknown parameter or value is one added after this release.
            let param = Param::with_id(number()?).ok_or(CodeError::Newer)?;
            let value = u16::try_from(number()?).map_err(|_| CodeError::Altered)?;
            param.set(&mut params, value).map_err(|_| CodeError::Newer)?;
        }
        Ok(params)
    }
}
