//! A request for a game, from a link or the menu. Playing again makes another from the same plan.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::Date;

use super::{LinkError, parse_date};
use crate::engine::{Param, Params, Setup, SetupProblem, Size, Speed, pairs};
use crate::journey::Challenge;
use crate::text::{Language, Text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Plan {
    pub params: Params,
    /// The screen decides the size, each time a game is made.
    pub fit: bool,
    pub seed: Option<u64>,
    pub daily: Option<Date>,
    pub challenge: Option<Challenge>,
    pub autopilot: bool,
}

impl Plan {
    /// What a plain address plays until the player chooses otherwise.
    pub fn first_visit() -> Self {
        let params = Params { size: Size::square(15), speed: Speed::Gentle, ..Params::default() };
        Self { params, ..Self::default() }
    }

    pub fn challenge(challenge: Challenge) -> Self {
        let (params, seed) = (challenge.params(), Some(challenge.seed()));
        Self { params, seed, challenge: Some(challenge), ..Self::default() }
    }

    /// Reads a query; `None` if it holds none of our parameters.
    pub fn parse(query: &str, today: Date) -> Result<Option<Self>, LinkError> {
        if let Some((_, day)) = pairs(query).filter(|(name, _)| name == "daily").last() {
            let date = if day == "today" { Some(today) } else { parse_date(&day) };
            return date.map(|date| Some(Self::daily(date))).ok_or(LinkError::Daily);
        }
        let mut plan = Self::default();
        let mut is_ours = false;
        for (name, value) in pairs(query) {
            is_ours |= plan.set(&name, &value)?;
        }
        Ok(match (plan.challenge, Params::of_map_in(query)?) {
            (Some(challenge), _) => Some(Self::challenge(challenge)),
            (None, Some(params)) => Some(plan.with_map(params)),
            (None, None) => is_ours.then_some(plan),
        })
    }

    /// A map brings its whole setup, and leaves only the seed and the player to choose.
    pub fn with_map(self, params: Params) -> Self {
        let seed = self.seed.filter(|_| !self.has_fixed_seed());
        Self { params, seed, autopilot: self.autopilot, ..Self::default() }
    }

    /// Whether everyone plays it on the same seed.
    pub const fn has_fixed_seed(&self) -> bool {
        self.daily.is_some() || self.challenge.is_some()
    }

    /// Whether the menu's form could ask for it.
    pub const fn is_ordinary(&self) -> bool {
        self.daily.is_none() && self.params.map.is_none()
    }

    /// Reads back the text form, which never says `today`.
    pub fn from_stored(query: &str) -> Option<Self> {
        Self::parse(query, Date::MAX).ok().flatten()
    }

    /// Sets one parameter, and says whether its name is known.
    pub fn set(&mut self, name: &str, value: &str) -> Result<bool, LinkError> {
        match (name, Param::named(name)) {
            ("seed", _) => self.seed = Some(value.parse().map_err(|_| LinkError::Seed)?),
            ("player", _) if value == "human" => self.autopilot = false,
            ("player", _) if value == "autopilot" => self.autopilot = true,
            ("player", _) => return Err(LinkError::Player),
            ("stage" | "puzzle", _) => {
                let first =
                    if name == "stage" { Challenge::Stage(1) } else { Challenge::Puzzle(1) };
                let asked = value.parse().ok().and_then(|number| first.numbered(number));
                self.challenge = Some(asked.ok_or(LinkError::Challenge(first))?);
            }
            (_, Some(Param::Size)) if value == "fit" => self.fit = true,
            (_, Some(param)) => {
                param.parse_into(&mut self.params, value).map_err(SetupProblem::from)?;
                self.fit &= param != Param::Size;
            }
            (_, None) => return Ok(false),
        }
        Ok(true)
    }

    pub fn setup(&self, screen_holds: Size) -> Result<Setup, SetupProblem> {
        let size = if self.fit { screen_holds } else { self.params.size };
        Setup::new(Params { size, ..self.params })?.check_limits()
    }

    pub fn describe(&self, language: Language) -> String {
        match (self.daily, self.challenge) {
            (Some(date), _) => language.fill(Text::DailyOf, &[&date]),
            (_, Some(challenge)) => challenge.describe(language),
            _ => self.params.describe(language),
        }
    }
}

impl From<Plan> for String {
    fn from(plan: Plan) -> Self {
        plan.to_string()
    }
}

impl TryFrom<String> for Plan {
    type Error = &'static str;

    fn try_from(query: String) -> Result<Self, Self::Error> {
        Self::from_stored(&query).ok_or("not a plan")
    }
}

/// The query that asks for this plan.
impl fmt::Display for Plan {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(date) = self.daily {
            return write!(formatter, "daily={date}");
        }
        if let Some(challenge) = self.challenge {
            return formatter.write_str(&challenge.query());
        }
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
