//! Something to play for, which one press starts.

use time::Date;

use super::{Medal, ModeResult, Standard, standards_of};
use crate::engine::twists::Mode;
use crate::journey::Challenge;
use crate::link::{Choice, Plan};
use crate::text::{Joint, Message, Text, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Today {
    pub date: Date,
    pub streak: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A stage or a puzzle that is not finished yet.
    Finish(Challenge),
    AnotherStar(Challenge),
    Daily(Today),
    Try(&'static Mode),
    Medal(&'static Mode, Medal, Standard),
    /// Once it has gold.
    Best(&'static Mode, Standard),
}

impl Goal {
    /// What is left to do there.
    pub fn in_mode(result: &ModeResult) -> Self {
        match (result.next_medal(), result.best) {
            (Some((medal, standard)), _) if result.is_tried() => {
                Self::Medal(result.mode, medal, standard)
            }
            (None, Some(best)) => Self::Best(result.mode, best),
            _ => Self::Try(result.mode),
        }
    }

    pub fn plan(self) -> Plan {
        let (mode, standard) = match self {
            Self::Finish(it) | Self::AnotherStar(it) => return Plan::Challenge(it),
            Self::Daily(today) => return Plan::Daily(today.date),
            Self::Try(mode) => (mode, standards_of(mode).map(|[bronze, ..]| bronze)),
            Self::Medal(mode, _, standard) | Self::Best(mode, standard) => (mode, Some(standard)),
        };
        let mut params = mode.params();
        if let Some(Standard::Rival(skill)) = standard {
            params.lineup.skill = skill;
        }
        Plan::Choice(Choice::of(params))
    }

    pub fn title(self) -> Message {
        match self {
            Self::Finish(it) if it.is_puzzle() => Text::SolveAPuzzle.into(),
            Self::Finish(Challenge::Stage(1)) => Text::BeginJourney.into(),
            Self::Finish(_) => Text::OnWithJourney.into(),
            Self::AnotherStar(_) => Text::AnotherStar.into(),
            Self::Daily(_) => Text::TodaysDaily.into(),
            Self::Try(mode) => phrase::try_mode(mode.full_name()),
            Self::Medal(_, medal, _) => medal.call().into(),
            Self::Best(_, Standard::Rival(_)) => Text::WinAgain.into(),
            Self::Best(..) => Text::BeatYourBest.into(),
        }
    }

    pub fn detail(self) -> Message {
        match self {
            Self::Finish(it) | Self::AnotherStar(it) => it.describe(),
            Self::Daily(Today { streak: 0, .. }) => Text::DailyLine.into(),
            Self::Daily(today) => phrase::streak(today.streak),
            Self::Try(mode) => mode.line.into(),
            Self::Medal(mode, _, standard) => Joint::DOT.join([standard.task(), mode.full_name()]),
            Self::Best(mode, best) => Joint::DOT.join([best.figure(), mode.full_name()]),
        }
    }
}
