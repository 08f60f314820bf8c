//! What the screen shows of a session, apart from the board. It changes on a food or a phase, never
//! on a plain step.

use super::invitation::Invitation;
use super::offer::Offer;
use crate::engine::{Obstacle, Setup, Status};
use crate::play::attempt::Attempt;
use crate::play::control::{Action, State};
use crate::play::kinds::KindSummary;
use crate::play::occasions::{Occasion, Race};
use crate::play::scoring::Scoring;
use crate::play::session::{Improvement, Session};
use crate::profile::aid;
use crate::replay::Verdict;
use crate::text::{Message, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub setup: Setup,
    pub state: State,
    pub status: Status,
    pub action: Action,
    pub kind: KindSummary,
    pub scoring: Scoring,
    pub occasion: Occasion,
    pub race: Option<Race>,
    pub invitation: Option<Invitation>,
    /// How many results its table has, once that has been read. The card finds its place again by it.
    pub friends: usize,
    /// The game that Continue brings back.
    pub offer: Option<Offer>,
    pub loaded_percent: Option<u8>,
    /// What it crashed into, if that is a piece.
    piece_hit: Option<Text>,
    /// The player plays without sight.
    pub is_guided: bool,
}

impl Summary {
    pub fn of(session: &Session) -> Self {
        let (play, game) = (session.play(), session.play().game());
        let has_hit_a_piece = game.status() == Status::Lost(Obstacle::Piece);
        Self {
            setup: game.setup(),
            state: play.state(),
            status: game.status(),
            action: play.primary_action(),
            kind: play.kind(),
            scoring: Scoring::of(session),
            occasion: Occasion::of(session),
            race: Race::of(session),
            invitation: Invitation::of(session),
            friends: session.store().friends(play.plan()).map_or(0, |table| table.results().len()),
            offer: Offer::beside(session),
            loaded_percent: play.attempt().and_then(Attempt::loaded_percent),
            piece_hit: has_hit_a_piece.then(|| Some(game.scene().piece_hit()?.label)).flatten(),
            is_guided: session.guide().is_some(),
        }
    }

    pub fn name(&self) -> Message {
        self.occasion.name(self.setup.params())
    }

    /// Whether a person won the game, or the round of a match.
    pub fn is_won(&self) -> bool {
        match self.scoring {
            Scoring::Rounds(rounds) => rounds.is_won(),
            Scoring::Points(_) | Scoring::Sprint(_) | Scoring::Placing(_) => {
                self.status == Status::Won
            }
        }
    }

    /// The one that the player asked for, and not one against their own best.
    pub fn chosen_race(&self) -> Option<Race> {
        self.race.filter(|race| race.is_chosen)
    }

    /// A race's verdict, a place, a stage's stars and a full board all outrank a new best.
    pub fn leads_with_the_best(&self) -> bool {
        let is_full = self.status == Status::Won && matches!(self.scoring, Scoring::Points(_));
        self.scoring.improvement() == Some(Improvement::NewBest)
            && self.chosen_race().is_none()
            && self.occasion.progress().is_none()
            && !matches!(self.scoring, Scoring::Placing(_))
            && !is_full
    }

    pub fn heading(&self) -> Message {
        let verdict = match self.scoring {
            Scoring::Rounds(rounds) => rounds.verdict(),
            Scoring::Placing(placing) => placing.verdict(),
            Scoring::Points(_) | Scoring::Sprint(_) => None,
        };
        let text = self
            .loaded_percent
            .map_or(self.kind.heading(self.state, self.status), |_| Text::Loading);
        verdict.or_else(|| self.invitation.map(Invitation::headline)).unwrap_or_else(|| text.into())
    }

    /// Why the game or the round ended, if it did.
    pub fn ending(&self) -> Vec<Message> {
        let text = match (self.status, self.scoring) {
            (_, Scoring::Rounds(rounds)) => return rounds.story(),
            (_, Scoring::Placing(placing)) => return placing.story().into_iter().collect(),
            (Status::Playing, _) => return Vec::new(),
            (Status::Won, _) if self.occasion.progress().is_some() => return Vec::new(),
            (Status::Won, Scoring::Sprint(it)) if it.eaten == u32::from(it.goal) => {
                Text::GoalReached
            }
            (Status::Won, _) => match self.setup.quarters_to_win() {
                1 => Text::QuarterFull,
                4 => Text::NoRoomLeft,
                _ => Text::MostlyFull,
            },
            (Status::Lost(obstacle), _) => {
                return vec![obstacle.words(self.piece_hit, self.setup.map().is_some())];
            }
        };
        vec![text.into()]
    }

    /// A best is no comfort to one who has just lost a race.
    pub fn improvement(&self) -> Option<Text> {
        let is_beaten = self.chosen_race().is_some_and(|race| race.verdict == Verdict::Lost);
        let improvement =
            self.scoring.improvement().filter(|_| self.state == State::Ended && !is_beaten)?;
        Some(if improvement == Improvement::Faster { Text::Faster } else { Text::NewBest })
    }

    /// The rule of each twist that the player is about to meet for the first time, or in a daily.
    pub fn new_rules(&self) -> Vec<Message> {
        match self.occasion {
            Occasion::Free(free) => free.new_rules(self.setup.params()),
            Occasion::Daily(daily) if self.action == Action::Start => {
                daily.rules().into_iter().collect()
            }
            // A stage has its own tip.
            Occasion::TakenOver | Occasion::Daily(_) | Occasion::Challenge(_) => Vec::new(),
        }
    }

    /// For a player without sight, before a game that keeps its own pace.
    pub fn warning_of_pace(&self) -> Option<Text> {
        let is_waiting =
            matches!(self.state, State::Ready | State::Paused) && self.kind.is_steered_by_hand();
        let is_too_fast = self.is_guided && !aid::can_be_followed(self.setup.params().speed);
        (is_waiting && is_too_fast).then_some(Text::RunsInRealTime)
    }
}
