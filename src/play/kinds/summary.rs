//! What the screen shows and says of each kind.

use crate::engine::{Cell, Direction, Status};
use crate::journey::Hint;
use crate::play::control::{Rate, State};
use crate::replay::Mark;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KindSummary {
    Solo,
    Little(LittleSummary),
    Steps(StepsSummary),
    /// With the count before the snakes move, while that runs.
    Versus {
        count: Option<u8>,
    },
    Arena,
    Autoplay(AutoplaySummary),
    Replay(ReplaySummary),
    /// With its run's result, once that is known.
    Invitation {
        mark: Option<Mark>,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LittleSummary {
    /// Where a hand shows how to start.
    pub hand: Option<Cell>,
    pub lead: Option<Cell>,
    /// For a snake that is stuck: a turn, and where it lands.
    pub way_out: Option<(Direction, Cell)>,
    /// So many foods are being celebrated.
    pub cheer: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepsSummary {
    pub can_undo: bool,
    /// An undo has cost it the chance of a best.
    pub is_spoilt: bool,
    /// Only a puzzle is small enough to solve.
    pub gives_hints: bool,
    /// The one that was asked for in this position.
    pub hint: Option<Hint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AutoplaySummary {
    pub rate: Rate,
    pub is_win_certain: bool,
}

impl AutoplaySummary {
    pub const fn promise(self) -> Text {
        if self.is_win_certain { Text::AutopilotSure } else { Text::AutopilotUnsure }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReplaySummary {
    pub rate: Rate,
    /// Its length.
    pub steps: u32,
}

/// How to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StartHint {
    pub keys: Text,
    pub touch: Text,
}

impl KindSummary {
    pub const fn is_steered_by_hand(self) -> bool {
        match self {
            Self::Solo | Self::Little(_) | Self::Steps(_) | Self::Versus { .. } | Self::Arena => {
                true
            }
            Self::Autoplay(_) | Self::Replay(_) | Self::Invitation { .. } => false,
        }
    }

    /// The arrow that the pad lights up.
    pub fn way_out(self) -> Option<Direction> {
        if let Self::Little(little) = self { little.way_out.map(|(way, _)| way) } else { None }
    }

    pub const fn start_hint(self) -> StartHint {
        match self {
            Self::Solo | Self::Steps(_) => {
                StartHint { keys: Text::KeysHint, touch: Text::TouchHint }
            }
            Self::Arena => StartHint { keys: Text::ArenaKeysHint, touch: Text::ArenaTouchHint },
            Self::Little(_) => StartHint { keys: Text::ClickHint, touch: Text::TapHint },
            Self::Versus { .. } | Self::Autoplay(_) | Self::Replay(_) => {
                StartHint { keys: Text::SpaceHint, touch: Text::MiddleHint }
            }
            Self::Invitation { .. } => {
                StartHint { keys: Text::RaceKeysHint, touch: Text::RaceTouchHint }
            }
        }
    }

    pub const fn has_card(self, state: State) -> bool {
        match (self, state) {
            // A paused replay is there to be looked at.
            (_, State::Running) | (Self::Replay(_), State::Ready | State::Paused) => false,
            _ => true,
        }
    }

    pub const fn heading(self, state: State, status: Status) -> Text {
        let [running, won, lost] = match self {
            Self::Solo | Self::Little(_) | Self::Steps(_) | Self::Versus { .. } | Self::Arena => {
                [Text::Playing, Text::YouWon, Text::GameOver]
            }
            Self::Autoplay(_) => [Text::Autopilot, Text::Won, Text::GameOver],
            Self::Replay(_) | Self::Invitation { .. } => {
                [Text::Replay, Text::ReplayEnded, Text::ReplayEnded]
            }
        };
        match (state, status) {
            (State::Ready, _) => Text::Ready,
            (State::Running, _) => running,
            (State::Paused, _) => Text::Paused,
            (State::Ended, Status::Won) => won,
            (State::Ended, _) => lost,
        }
    }

    /// Its own line on the card.
    pub fn fact(self, state: State) -> Option<Text> {
        match self {
            Self::Solo | Self::Little(_) | Self::Arena | Self::Replay(_) => None,
            Self::Invitation { .. } => Some(Text::InvitationLine),
            Self::Steps(steps) => steps.is_spoilt.then_some(Text::Spoilt),
            Self::Versus { .. } => (state == State::Ready).then_some(Text::MatchRule),
            Self::Autoplay(autoplay) => (state != State::Ended).then(|| autoplay.promise()),
        }
    }
}
