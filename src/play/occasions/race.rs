//! A ghost beside the snake. It can join any occasion.

use super::Opponent;
use crate::engine::Speed;
use crate::play::control::State;
use crate::play::scoring::Figure;
use crate::play::session::Session;
use crate::replay::Verdict;
use crate::text::{Message, Text, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    /// The player asked for this ghost. Otherwise it is their own best.
    pub is_chosen: bool,
    pub opponent: Opponent,
    pub ours: Figure,
    pub theirs: Figure,
    /// At the latest point; `None` before the first, and past the ghost's last.
    pub lead_ms: Option<i64>,
    pub verdict: Verdict,
    /// The scores are equal.
    pub is_on_time: bool,
    speed: Speed,
}

impl Race {
    pub fn of(session: &Session) -> Option<Self> {
        let attempt = session.play().attempt()?;
        let (ghost, params) = (attempt.ghost.as_ref()?, *attempt.game().setup().params());
        let (ours, theirs) = (attempt.run.mark(), ghost.mark());
        Some(Self {
            is_chosen: attempt.origin.is_race,
            opponent: Opponent::of(session),
            ours: Figure::of_mark(&params, ours),
            theirs: Figure::of_mark(&params, theirs),
            lead_ms: ghost.lead_of(&attempt.run),
            verdict: ghost.verdict(&attempt.run),
            is_on_time: ours.score == theirs.score,
            speed: params.speed,
        })
    }

    /// Of the card before the start.
    pub fn title(&self) -> Message {
        match self.opponent {
            Opponent::Ghost => Text::Race.into(),
            friend @ Opponent::Friend(_) => phrase::race_against(friend.as_object()),
        }
    }

    pub fn headline(&self) -> Message {
        let (subject, object) = (self.opponent.as_subject(), self.opponent.as_object());
        match (self.verdict, self.is_on_time) {
            (Verdict::Won, true) => phrase::race_won_on_time(object),
            (Verdict::Lost, true) => phrase::race_lost_on_time(subject),
            (Verdict::Won, false) => phrase::race_won(object),
            (Verdict::Lost, false) => phrase::race_lost(subject),
            (Verdict::Tied, _) => phrase::race_tied(object),
        }
    }

    /// What there is to beat, or at the end both results.
    pub fn figures(&self, state: State) -> Message {
        let [ours, theirs] = [self.ours, self.theirs].map(Figure::with_unit);
        if state == State::Ended {
            phrase::race_figures(ours, self.opponent.as_object(), theirs)
        } else {
            self.opponent.target(self.theirs)
        }
    }

    /// How it stands, or how it came out.
    pub fn describe(&self, state: State) -> Message {
        match self.lead_ms {
            _ if state == State::Ended => self.headline(),
            Some(0) => Text::NeckAndNeck.into(),
            Some(lead @ 1..) => phrase::ahead(self.speed.gap(lead)),
            Some(lead) => phrase::behind(self.speed.gap(lead)),
            None if self.ours != Figure::Score(0) => phrase::race_past(self.opponent.as_object()),
            None => self.figures(state),
        }
    }
}
