//! Which kind a play is.

use crate::play::attempt::Attempt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Solo,
    Little,
    Steps,
    Versus,
    Arena,
    Autoplay,
    Replay,
    Invitation,
}

impl Kind {
    /// The one that a new attempt's plan asks for.
    pub fn of(attempt: &Attempt) -> Self {
        if attempt.origin.plan.is_autopilots() { Self::Autoplay } else { Self::by_hand(attempt) }
    }

    /// The one in which people play this attempt.
    pub fn by_hand(attempt: &Attempt) -> Self {
        match attempt.game().setup() {
            setup if setup.lineup().is_versus() => Self::Versus,
            setup if setup.lineup().is_arena => Self::Arena,
            setup if setup.is_by_step() => Self::Steps,
            setup if setup.params().is_for_little_ones() => Self::Little,
            _ => Self::Solo,
        }
    }
}
