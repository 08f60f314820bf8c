//! What a game is played for. Its plan decides that, and any kind of play can have any occasion.

mod challenge;
mod daily;
mod free;
mod opponent;
mod race;

pub use challenge::Progress;
pub use daily::Daily;
pub use free::Free;
pub use opponent::Opponent;
pub use race::Race;

use super::control::State;
use super::session::Session;
use crate::engine::Params;
use crate::link::Plan;
use crate::text::{Message, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Free(Free),
    /// People steer a game that the autopilot began.
    TakenOver,
    Daily(Daily),
    Challenge(Progress),
}

impl Occasion {
    pub fn of(session: &Session) -> Self {
        let play = session.play();
        match *play.plan() {
            Plan::Choice(choice) if choice.autopilot && play.is_steered_by_hand() => {
                Self::TakenOver
            }
            Plan::Choice(_) | Plan::Trial(_) => Self::Free(Free::of(session)),
            Plan::Daily(date) => Self::Daily(Daily::of(session, date)),
            Plan::Challenge(challenge) => Self::Challenge(Progress::of(session, challenge)),
        }
    }

    /// Such as `Daily #38 · Quiet Lanes`.
    pub fn name(&self, params: &Params) -> Message {
        match self {
            Self::Free(_) | Self::TakenOver => params.describe(),
            Self::Daily(daily) => Plan::Daily(daily.date).describe(),
            Self::Challenge(progress) => progress.challenge.describe(),
        }
    }

    /// The title and the caption of the card before the start.
    pub fn introduction(&self, params: &Params) -> (Message, Message) {
        match self {
            Self::Free(_) | Self::TakenOver => free::introduction(params),
            Self::Daily(daily) => daily.introduction(),
            // The brief beside the board has its name.
            Self::Challenge(_) => (Text::Ready.into(), Message::default()),
        }
    }

    /// Its own line on the card of a game that people steer.
    pub fn fact(&self, state: State) -> Option<Message> {
        match self {
            Self::Free(free) => free.fact(state).map(Message::from),
            Self::TakenOver => Some(Text::TakenOver.into()),
            Self::Daily(daily) => daily.fact(state),
            Self::Challenge(progress) => progress.next_star(),
        }
    }

    pub const fn progress(&self) -> Option<Progress> {
        if let Self::Challenge(progress) = *self { Some(progress) } else { None }
    }
}
