//! Parameters as a link's query, and as the bits of a code.

use std::fmt;

use super::{Param, Params, SetupProblem};
use crate::code::{Bits, CodeError};
use crate::text::plain;

/// The `name=value` pairs of a query, decoded and made [`plain`].
pub fn pairs(query: &str) -> impl Iterator<Item = (String, String)> {
    form_urlencoded::parse(query.trim_start_matches('?').as_bytes())
        .map(|(name, value)| (plain(&name), plain(&value)))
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
