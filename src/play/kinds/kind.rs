//! Which kind a play is.

use super::autoplay::Autoplay;
use super::contract::KindOfPlay;
use super::replay::Replay;
use super::solo::Solo;
use super::steps::Steps;
use super::summary::KindSummary;
use super::versus::Versus;
use crate::play::attempt::Attempt;
use crate::play::control::Phase;

pub enum Kind {
    Solo(Box<Solo>),
    Steps(Box<Steps>),
    Versus(Box<Versus>),
    Autoplay(Box<Autoplay>),
    Replay(Box<Replay>),
}

impl Kind {
    /// The one that a new attempt's plan asks for.
    pub fn of(attempt: Attempt) -> Self {
        if attempt.origin.plan.is_autopilots() {
            Self::Autoplay(Autoplay::new(attempt).into())
        } else {
            Self::by_hand(attempt)
        }
    }

    /// The one in which people play this attempt.
    pub fn by_hand(attempt: Attempt) -> Self {
        match attempt.game().setup() {
            setup if setup.lineup().is_versus() => Self::Versus(Versus::new(attempt).into()),
            setup if setup.is_by_step() => Self::Steps(Steps::new(attempt).into()),
            _ => Self::Solo(Solo::new(attempt).into()),
        }
    }

    pub fn get(&self) -> &dyn KindOfPlay {
        match self {
            Self::Solo(kind) => &**kind,
            Self::Steps(kind) => &**kind,
            Self::Versus(kind) => &**kind,
            Self::Autoplay(kind) => &**kind,
            Self::Replay(kind) => &**kind,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn KindOfPlay {
        match self {
            Self::Solo(kind) => &mut **kind,
            Self::Steps(kind) => &mut **kind,
            Self::Versus(kind) => &mut **kind,
            Self::Autoplay(kind) => &mut **kind,
            Self::Replay(kind) => &mut **kind,
        }
    }

    pub fn summary(&self, phase: Phase) -> KindSummary {
        match self {
            Self::Solo(_) => KindSummary::Solo,
            Self::Steps(steps) => KindSummary::Steps(steps.summary()),
            Self::Versus(_) => KindSummary::Versus {
                count: if let Phase::Counting { left, .. } = phase { Some(left) } else { None },
            },
            Self::Autoplay(autoplay) => KindSummary::Autoplay(autoplay.summary()),
            Self::Replay(replay) => KindSummary::Replay(replay.summary()),
        }
    }
}
