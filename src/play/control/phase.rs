//! Where a play is between its start and its end.

/// Times are on the host's clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Ready,
    /// A saved game is being played up to where it was left.
    Loading,
    /// Before the snakes of a match move.
    Counting {
        left: u8,
        next_at: f64,
    },
    /// With when the next step is due.
    Running {
        due: f64,
    },
    /// Under way, but only a press makes a step.
    AwaitingPress,
    Paused,
    /// The game, or a round of a match.
    Ended {
        deaf_until: f64,
    },
}

/// A phase as the player sees it. Unlike the phase, it stays the same from step to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Ready,
    Running,
    Paused,
    Ended,
}

impl Phase {
    pub const fn state(self) -> State {
        match self {
            Self::Ready => State::Ready,
            Self::Counting { .. } | Self::Running { .. } | Self::AwaitingPress => State::Running,
            Self::Loading | Self::Paused => State::Paused,
            Self::Ended { .. } => State::Ended,
        }
    }
}
