//! What a game is measured by. Its setup decides that, whoever steers.

mod figure;
mod placing;
mod points;
mod rounds;
mod split;
mod sprint;

pub use figure::Figure;
pub use placing::Placing;
pub use points::Points;
pub use rounds::Rounds;
pub use split::Split;
pub use sprint::Sprint;

use super::session::{Improvement, Session};
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Points(Points),
    Sprint(Sprint),
    Rounds(Rounds),
    Placing(Placing),
}

impl Scoring {
    pub fn of(session: &Session) -> Self {
        let (play, profile) = (session.play(), session.store().profile());
        if let Some(versus) = play.game().versus() {
            return Self::Rounds(Rounds::of(versus, play));
        }
        let setup = play.game().setup();
        let key = play
            .attempt()
            .map_or_else(|| play.plan().record_key(&setup), |it| it.origin.setup.clone());
        let improvement =
            play.attempt().and_then(|attempt| session.judge().improvement(attempt, profile));
        let record = profile.records.get(&key);
        if let Some(arena) = play.game().arena() {
            return Self::Placing(Placing::of(play.game(), arena, record, improvement));
        }
        match setup.params().goal {
            Some(goal) => Self::Sprint(Sprint::of(session, goal, record, improvement)),
            None => Self::Points(Points::of(session, record, improvement)),
        }
    }

    /// What sums the game up.
    pub fn figure(&self) -> Figure {
        match self {
            Self::Points(points) => points.figure(),
            Self::Sprint(sprint) => sprint.figure(),
            Self::Rounds(rounds) => rounds.figure(),
            Self::Placing(placing) => Figure::Score(placing.length),
        }
    }

    pub const fn improvement(&self) -> Option<Improvement> {
        match *self {
            Self::Points(Points { improvement, .. })
            | Self::Sprint(Sprint { improvement, .. })
            | Self::Placing(Placing { improvement, .. }) => improvement,
            Self::Rounds(_) => None,
        }
    }

    pub fn splits(&self) -> Vec<Split> {
        match self {
            Self::Points(Points { splits, .. }) | Self::Sprint(Sprint { splits, .. }) => {
                splits.iter().copied().flatten().collect()
            }
            Self::Rounds(_) | Self::Placing(_) => Vec::new(),
        }
    }

    pub fn latest_split(&self) -> Option<Split> {
        self.splits().into_iter().rfind(|split| split.time_ms.is_some())
    }

    /// How much of the goal or the best it reached, in percent, if it fell short.
    pub fn percent_reached(&self) -> Option<u64> {
        let (reached, mark) = match self {
            Self::Points(points) => (points.highest, points.best),
            Self::Sprint(sprint) => (sprint.eaten, sprint.goal.into()),
            Self::Rounds(_) | Self::Placing(_) => return None,
        };
        (reached < mark).then(|| u64::from(reached) * 100 / u64::from(mark))
    }

    /// How near it came to its goal or to the best.
    pub fn nearness(&self) -> Option<Message> {
        match self {
            Self::Points(points) => points.nearness(),
            Self::Sprint(sprint) => sprint.nearness(),
            Self::Rounds(_) | Self::Placing(_) => None,
        }
    }
}
