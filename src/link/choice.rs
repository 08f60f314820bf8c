//! A game that is asked for by its parameters, as the menu's form or a link does.

use std::fmt;

use super::LinkError;
use crate::engine::{Param, Params, SetupProblem, Size, Speed};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub params: Params,
    /// The screen decides the size, each time a game is made.
    pub fit: bool,
    pub seed: Option<u64>,
    pub autopilot: bool,
}

impl Choice {
    pub fn of(params: Params) -> Self {
        Self { params, ..Self::default() }
    }

    /// What a plain address plays until the player chooses otherwise.
    pub fn first_visit() -> Self {
        Self::of(Params { size: Size::square(15), speed: Speed::Gentle, ..Params::default() })
    }

    /// A map brings its whole setup, and leaves only the seed and the player to choose.
    pub const fn with_map(self, params: Params) -> Self {
        Self { params, fit: false, ..self }
    }

    /// Sets one parameter, and says whether its name is known.
    pub fn set(&mut self, name: &str, value: &str) -> Result<bool, LinkError> {
        match (name, Param::named(name)) {
            ("seed", _) => self.seed = Some(value.parse().map_err(|_| LinkError::Seed)?),
            ("player", _) if value == "human" => self.autopilot = false,
            ("player", _) if value == "autopilot" => self.autopilot = true,
            ("player", _) => return Err(LinkError::Player),
            (_, Some(Param::Size)) if value == "fit" => self.fit = true,
            (_, Some(param)) => {
                param.parse_into(&mut self.params, value).map_err(SetupProblem::from)?;
                self.fit &= param != Param::Size;
            }
            (_, None) => return Ok(false),
        }
        Ok(true)
    }
}

/// The query that asks for it.
impl fmt::Display for Choice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(code) = self.params.map_code() {
            write!(formatter, "map={code}")?;
        } else {
            let size = if self.fit { "fit".to_owned() } else { Param::Size.text(&self.params) };
            write!(formatter, "size={size}")?;
            self.params.write_all_but_size(formatter)?;
        }
        if let Some(seed) = self.seed {
            write!(formatter, "&seed={seed}")?;
        }
        formatter.write_str(if self.autopilot { "&player=autopilot" } else { "" })
    }
}
