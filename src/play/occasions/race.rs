//! A ghost beside the snake. It can join any occasion.

use crate::engine::{Game, Speed, Status};
use crate::play::attempt::Attempt;
use crate::play::control::State;
use crate::play::scoring::Figure;
use crate::replay::Verdict;
use crate::text::{Message, Text, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    /// The player asked for this ghost. Otherwise it is their own best.
    pub is_chosen: bool,
    pub ours: Figure,
    pub theirs: Figure,
    /// At the latest point; `None` before the first, and past the ghost's last.
    pub lead_ms: Option<i64>,
    pub verdict: Verdict,
    is_on_time: bool,
    speed: Speed,
}

impl Race {
    pub fn of(attempt: &Attempt) -> Option<Self> {
        let (ghost, game) = (attempt.ghost.as_ref()?, attempt.game());
        Some(Self {
            is_chosen: attempt.origin.is_race,
            ours: figure_of(game),
            theirs: figure_of(ghost.final_game()),
            lead_ms: ghost.lead_of(&attempt.run),
            verdict: ghost.verdict(&attempt.run),
            is_on_time: game.tally() == ghost.final_score(),
            speed: game.setup().params().speed,
        })
    }

    pub const fn headline(&self) -> Text {
        match (self.verdict, self.is_on_time) {
            (Verdict::Won, true) => Text::RaceWonOnTime,
            (Verdict::Lost, true) => Text::RaceLostOnTime,
            (Verdict::Won, false) => Text::RaceWon,
            (Verdict::Lost, false) => Text::RaceLost,
            (Verdict::Tied, _) => Text::RaceTied,
        }
    }

    /// What there is to beat, or at the end both results.
    pub fn figures(&self, state: State) -> Message {
        let [ours, theirs] = [self.ours, self.theirs].map(|figure| figure.with_unit());
        if state == State::Ended {
            phrase::race_figures(theirs, ours)
        } else {
            phrase::race_target(theirs)
        }
    }

    /// How it stands, or how it came out.
    pub fn describe(&self, state: State) -> Message {
        match self.lead_ms {
            _ if state == State::Ended => self.headline().into(),
            Some(0) => Text::NeckAndNeck.into(),
            Some(lead @ 1..) => phrase::ahead(self.speed.gap(lead)),
            Some(lead) => phrase::behind(self.speed.gap(lead)),
            None if self.ours != Figure::Score(0) => Text::PastGhost.into(),
            None => self.figures(state),
        }
    }
}

/// What a race compares.
fn figure_of(game: &Game) -> Figure {
    let params = *game.setup().params();
    match (params.goal, game.status()) {
        (Some(_), Status::Won) => Figure::Time(params.speed, game.elapsed_ms()),
        _ => Figure::Score(game.tally()),
    }
}
