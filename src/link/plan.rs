//! A request for a game. Playing again makes another from the same plan.

use std::fmt;

use time::Date;

use super::{Choice, LinkError, daily, daily_name, parse_date};
use crate::engine::{Params, Setup, SetupProblem, Size, pairs};
use crate::journey::Challenge;
use crate::replay::Recording;
use crate::rival::Boss;
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    Choice(Choice),
    /// A test of the editor's map, which never waits to be continued.
    Trial(Params),
    Daily(Date),
    Challenge(Challenge),
}

impl Default for Plan {
    fn default() -> Self {
        Self::Choice(Choice::default())
    }
}

impl Plan {
    /// Reads a query; `None` if it holds none of our parameters.
    pub fn parse(query: &str, today: Date) -> Result<Option<Self>, LinkError> {
        if let Some((_, day)) = pairs(query).filter(|(name, _)| name == "daily").last() {
            let date = if day == "today" { Some(today) } else { parse_date(&day) };
            return date.map(|date| Some(Self::Daily(date))).ok_or(LinkError::Daily);
        }
        let (mut choice, mut challenge, mut is_ours) = (Choice::default(), None, false);
        for (name, value) in pairs(query) {
            match name.as_str() {
                "stage" => challenge = Some(numbered(Challenge::Stage(1), &value)?),
                "retired-stage" => {
                    let stage = numbered(Challenge::Stage(1), &value)?;
                    challenge = stage.retired().or(Some(stage));
                }
                "puzzle" => challenge = Some(numbered(Challenge::Puzzle(1), &value)?),
                _ => is_ours |= choice.set(&name, &value)?,
            }
        }
        Ok(match (challenge, Params::of_map_in(query)?) {
            (Some(challenge), _) => Some(Self::Challenge(challenge)),
            (None, Some(params)) => Some(Self::Choice(choice.with_map(params))),
            (None, None) => is_ours.then_some(Self::Choice(choice)),
        })
    }

    /// Reads back the text form, which never says `today`.
    pub fn from_stored(query: &str) -> Option<Self> {
        Self::parse(query, Date::MAX).ok().flatten()
    }

    /// The one that gives this very game: a daily from about this date, a stage or a puzzle if it is one.
    pub fn of(recording: &Recording, near: Date) -> Self {
        let (setup, seed) = (recording.setup(), recording.seed());
        let daily = daily::date_of(setup.params(), seed, near).map(Self::Daily);
        let plain = Self::Choice(Choice { seed: Some(seed), ..Choice::of(*setup.params()) });
        daily.or_else(|| Challenge::of(&setup, seed).map(Self::Challenge)).unwrap_or(plain)
    }

    pub fn params(&self) -> Params {
        match *self {
            Self::Choice(Choice { params, .. }) | Self::Trial(params) => params,
            Self::Daily(date) => daily::params(date),
            Self::Challenge(challenge) => challenge.params(),
        }
    }

    /// `None` draws a new one for each game.
    pub fn seed(&self) -> Option<u64> {
        match *self {
            Self::Choice(Choice { seed, .. }) => seed,
            Self::Trial(_) => None,
            Self::Daily(date) => Some(daily::seed(date)),
            Self::Challenge(challenge) => Some(challenge.seed()),
        }
    }

    /// Whether everyone plays it on the same seed.
    pub const fn has_fixed_seed(&self) -> bool {
        matches!(self, Self::Daily(_) | Self::Challenge(_))
    }

    pub const fn is_trial(&self) -> bool {
        matches!(self, Self::Trial(_))
    }

    pub const fn is_autopilots(&self) -> bool {
        matches!(self, Self::Choice(Choice { autopilot: true, .. }))
    }

    pub const fn choice(&self) -> Option<Choice> {
        if let Self::Choice(choice) = *self { Some(choice) } else { None }
    }

    pub const fn daily(&self) -> Option<Date> {
        if let Self::Daily(date) = *self { Some(date) } else { None }
    }

    pub fn boss(&self) -> Option<Boss> {
        self.challenge()?.boss()
    }

    pub const fn challenge(&self) -> Option<Challenge> {
        if let Self::Challenge(challenge) = *self { Some(challenge) } else { None }
    }

    /// A choice takes these in place of its own, as when they have the size that `fit` gave.
    pub const fn as_played(self, params: Params) -> Self {
        match self {
            Self::Choice(choice) => Self::Choice(Choice { params, ..choice }),
            other => other,
        }
    }

    /// Measuring the screen lays the page out, so that is done only for `fit`.
    pub fn setup(&self, screen_holds: impl FnOnce() -> Size) -> Result<Setup, SetupProblem> {
        let params = self.params();
        let size =
            if self.choice().is_some_and(|it| it.fit) { screen_holds() } else { params.size };
        Setup::new(Params { size, ..params })?.check_limits()
    }

    /// What the record of its games is kept under.
    pub fn record_key(&self, setup: &Setup) -> String {
        if self.has_fixed_seed() { self.current().to_string() } else { setup.record_key() }
    }

    /// With a retired stage replaced by today's.
    pub const fn current(self) -> Self {
        if let Self::Challenge(it) = self { Self::Challenge(it.current()) } else { self }
    }

    /// The one that an earlier release meant, if this recording is of a stage that has been replaced.
    pub fn as_recorded(self, recording: &Recording) -> Self {
        let retired = self.challenge().and_then(Challenge::retired);
        retired.filter(|it| it.seed() == recording.seed()).map_or(self, Self::Challenge)
    }

    pub fn describe(&self) -> Message {
        match self {
            Self::Choice(Choice { params, .. }) | Self::Trial(params) => params.describe(),
            Self::Daily(date) => daily_name::describe(*date),
            Self::Challenge(challenge) => challenge.describe(),
        }
    }
}

fn numbered(first: Challenge, number: &str) -> Result<Challenge, LinkError> {
    let asked = number.parse().ok().and_then(|number| first.numbered(number));
    asked.ok_or(LinkError::Challenge(first))
}

/// The query that asks for this plan.
impl fmt::Display for Plan {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Choice(choice) => choice.fmt(formatter),
            Self::Trial(params) => Choice::of(*params).fmt(formatter),
            Self::Daily(date) => write!(formatter, "daily={date}"),
            Self::Challenge(challenge) => formatter.write_str(&challenge.query()),
        }
    }
}
