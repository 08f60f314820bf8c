//! A game in a list: what is stored of it, and what only playing it again shows.

use time::Date;

use crate::engine::{Params, Scene};
use crate::link::Plan;
use crate::play::scoring::Figure;
use crate::play::session::Session;
use crate::profile::{Ending, GameName, Outcome, Record, Replay, SaveState, SavedGame};
use crate::replay::{Recording, Run, Slice, Stopwatch};
use crate::text::{DatePart, Joint, Message, Text, phrase};

/// A longer game is pictured at its start.
const MOST_STEPS_PICTURED: u32 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Listing {
    Best { score: u32, time_ms: Option<u64>, games: u32 },
    Recent,
    Waiting { is_restarted: bool },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ListedGame {
    listing: Listing,
    /// What asked for it, or else what it counts for.
    query: String,
    /// A best's may have gone to make room.
    pub replay: Option<Replay>,
    date: Option<Date>,
}

/// What a row shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Portrait {
    pub name: GameName,
    pub figure: Figure,
    /// As it ended or was left.
    pub scene: Option<Scene>,
    standing: Option<Text>,
    date: Option<Date>,
    games: u32,
}

impl ListedGame {
    pub fn best(session: &Session, record: &Record) -> Self {
        let (score, time_ms, games) = (record.best, record.best_ms, record.games.total());
        let replay = session.store().replay_list().best_of(record);
        Self::new(session, Listing::Best { score, time_ms, games }, &record.setup, replay)
    }

    pub fn recent(session: &Session, replay: &Replay) -> Self {
        Self::new(session, Listing::Recent, &replay.setup, Some(replay))
    }

    pub fn waiting(session: &Session, game: &SavedGame) -> Self {
        let listing = Listing::Waiting { is_restarted: game.state == SaveState::GivenUp };
        Self::new(session, listing, &game.origin.plan, Some(&game.replay))
    }

    fn new(session: &Session, listing: Listing, query: &str, replay: Option<&Replay>) -> Self {
        let date = replay.map(|replay| session.host().date_at(replay.played_at));
        Self { listing, query: query.into(), replay: replay.cloned(), date }
    }

    /// Each call plays a slice of the game, and the last gives its portrait.
    pub fn painter(self, stopwatch: Stopwatch) -> impl FnMut() -> Option<Portrait> {
        let mut sitting = None;
        move || {
            let Some((recording, run)) = sitting.get_or_insert_with(|| self.start()) else {
                return Some(self.portrait(None));
            };
            let is_done = recording.steps() > MOST_STEPS_PICTURED
                || run.catch_up(recording, Slice::short(stopwatch)) != Ok(false);
            is_done.then(|| self.portrait(Some((recording, run))))
        }
    }

    fn start(&self) -> Option<(Recording, Run)> {
        let recording: Recording = self.replay.as_ref()?.code.parse().ok()?;
        recording.setup().check_limits().ok()?;
        let run = Run::at_start_of(&recording);
        Some((recording, run))
    }

    fn portrait(&self, played: Option<(&Recording, &Run)>) -> Portrait {
        let plan = Plan::from_stored(&self.query).unwrap_or_default();
        // Only the replay has a map's name, and the size that `fit` gave.
        let params =
            played.map_or_else(|| plan.params(), |(recording, _)| *recording.setup().params());
        let replay = self.replay.as_ref();
        let whole = played.filter(|(recording, run)| recording.steps() == run.game().steps());
        let outcome = replay.and_then(|replay| replay.outcome.clone());
        let outcome = outcome.or(whole.map(|(_, run)| Outcome::of(run.game())));
        let as_played = Figure::of(&params, replay.map_or(0, |it| it.score), outcome.as_ref());
        let (figure, standing, games) = match self.listing {
            Listing::Best { score, time_ms, games } => {
                (Figure::of_best(&params, score, time_ms), None, games)
            }
            Listing::Waiting { is_restarted } => {
                (as_played, is_restarted.then_some(Text::WasRestarted), 0)
            }
            Listing::Recent => (as_played, outcome.and_then(|it| standing(&it, &params)), 0),
        };
        let name = GameName {
            plan: plan.as_played(params),
            is_race: replay.is_some_and(|replay| replay.is_race),
        };
        let scene = played.map(|(_, run)| run.game().scene().clone());
        Portrait { name, figure, scene, standing, date: self.date, games }
    }
}

/// Most games end in a crash, and two people's match has no one loser.
fn standing(outcome: &Outcome, params: &Params) -> Option<Text> {
    match outcome.ending {
        Ending::Unfinished => Some(Text::NotFinished),
        _ if params.lineup.humans > 1 => None,
        Ending::Won => Some(Text::WasWon),
        Ending::Lost if params.goal.is_some() || !outcome.rounds.is_empty() => Some(Text::WasLost),
        Ending::Lost => None,
    }
}

impl Portrait {
    /// A counter that stands at zero is left out.
    pub fn note(&self) -> Message {
        let date = self.date.map(|date| Message::Date(date, DatePart::Day));
        let facts: Vec<_> = self.standing.map(Message::from).into_iter().chain(date).collect();
        let first_line = (!facts.is_empty()).then(|| Joint::DOT.join(facts));
        let games = (self.games > 0).then(|| phrase::games_played(self.games));
        Joint::LINE.join(first_line.into_iter().chain(games))
    }
}
