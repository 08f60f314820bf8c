//! What the screen says about a session, apart from the board. It changes on a food or a phase,
//! never on a plain step.

use time::Date;

use super::live_game::LiveGame;
use super::{Feat, Figure, Phase, Rate, Session};
use crate::autopilot::Autopilot;
use crate::engine::twists::TwistSet;
use crate::engine::versus::Standing;
use crate::engine::{Obstacle, Setup, Status};
use crate::journey::{Challenge, Hint};
use crate::link::Plan;
use crate::profile::{GameName, Origin, SaveState, SavedGame};
use crate::replay::{MOST_SPLITS, Verdict};
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Player,
    Autopilot,
    /// The player, in a game that the autopilot began.
    TakenOver,
    Replay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    pub ghost_score: u32,
    /// At the latest point; `None` before the first, and past the ghost's last.
    pub lead_ms: Option<i64>,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    pub best: u32,
    pub attempts: u32,
    pub streak: u32,
}

/// At a stage or a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub challenge: Challenge,
    /// That this game has earned.
    pub stars: u8,
    /// The most that any has.
    pub best_stars: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub foods: u32,
    /// Once they have been eaten.
    pub time_ms: Option<u64>,
    /// The same split of the player's best.
    pub best_ms: Option<u64>,
}

impl Split {
    pub fn lead_ms(self) -> Option<i64> {
        Some((self.best_ms? as i64).saturating_sub(self.time_ms? as i64))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub id: u64,
    pub name: GameName,
    pub figure: Figure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub setup: Setup,
    pub who: Who,
    pub phase: Phase,
    pub status: Status,
    /// What it crashed into, if that is a piece.
    pub piece_hit: Option<Text>,
    /// Before the start, those that the player has not played with.
    pub new_twists: TwistSet,
    pub rate: Rate,
    pub score: u32,
    /// See [`Game::tally`](crate::engine::Game::tally).
    pub tally: u32,
    pub level: Option<u8>,
    /// The game time, once it has stopped for good.
    pub final_ms: Option<u64>,
    pub best: u32,
    pub best_ms: Option<u64>,
    pub feat: Option<Feat>,
    pub has_chosen_seed: bool,
    pub is_future_daily: bool,
    /// The player chose the ghost.
    pub is_race: bool,
    pub is_win_certain: bool,
    /// The game that Continue brings back.
    pub offer: Option<Unfinished>,
    pub loaded_percent: Option<u8>,
    /// A replay's length; 0 otherwise.
    pub replay_steps: u32,
    pub race: Option<Race>,
    pub daily: Option<Daily>,
    pub attempt: Option<Attempt>,
    /// See [`Session::next_challenge`].
    pub next: Option<Challenge>,
    pub hint: Option<Hint>,
    pub can_undo: bool,
    /// An undo has cost it the chance of a best.
    pub is_spoilt: bool,
    pub splits: [Option<Split>; MOST_SPLITS],
    /// In a match.
    pub standing: Option<Standing>,
    /// See [`PlayEvent::Count`](super::PlayEvent::Count).
    pub count: u8,
}

impl Summary {
    pub const fn goal(&self) -> Option<u16> {
        self.setup.params().goal
    }

    /// The time of a sprint that was won.
    pub fn finish_ms(&self) -> Option<u64> {
        self.final_ms.filter(|_| self.goal().is_some() && self.status == Status::Won)
    }

    /// What names the game: its daily, stage or puzzle, or else its setup.
    pub fn plan(&self) -> Plan {
        let daily = self.daily.map(|daily| daily.date);
        let challenge = self.attempt.map(|attempt| attempt.challenge);
        Plan { params: *self.setup.params(), daily, challenge, ..Plan::default() }
    }

    pub fn latest_split(&self) -> Option<Split> {
        self.splits.into_iter().flatten().rfind(|split| split.time_ms.is_some())
    }
}

impl Session {
    pub fn summary(&self) -> Summary {
        let (round, live) = (self.round(), self.round().live());
        let game = round.game();
        let (who, solo) = (round.who(), live.filter(|_| game.versus().is_none()));
        let (origin, profile) = (live.map(|live| &live.origin), self.store().profile());
        let challenge = self.challenge();
        let key = origin.map(|origin| origin.setup.clone()).or(challenge.map(Challenge::query));
        let key = key.unwrap_or_else(|| game.setup().record_key());
        let has_splits = |_: &&LiveGame| challenge.is_none() && !game.setup().is_by_step();
        let record = profile.records.get(&key);
        let has_hit_a_piece = game.status() == Status::Lost(Obstacle::Piece);
        let piece_hit = if has_hit_a_piece { game.scene().piece_hit() } else { None };
        Summary {
            setup: game.setup(),
            who,
            phase: round.phase(),
            status: game.status(),
            piece_hit: piece_hit.map(|kind| kind.label),
            new_twists: self.new_twists(),
            rate: round.rate(),
            score: game.score(),
            tally: game.tally(),
            level: game.level(),
            final_ms: (round.phase() == Phase::Ended).then(|| game.elapsed_ms()),
            best: record.map_or(0, |record| record.best),
            best_ms: record.and_then(|record| record.best_ms),
            feat: live.and_then(|live| self.judge.feat(live, profile)),
            has_chosen_seed: solo.is_some_and(|live| live.origin.has_chosen_seed()),
            is_future_daily: origin.is_some_and(Origin::is_future_daily),
            is_race: origin.is_some_and(|origin| origin.is_race),
            is_win_certain: who == Who::Autopilot && Autopilot::always_wins(game.setup()),
            offer: live.and_then(|live| self.offer(live)).and_then(Unfinished::of),
            loaded_percent: round.loaded_percent(),
            replay_steps: if who == Who::Replay { round.recording().steps() } else { 0 },
            race: live.and_then(race),
            daily: origin.and_then(|origin| origin.plan.daily).map(|date| self.daily(date)),
            attempt: challenge.map(|challenge| Attempt {
                challenge,
                stars: challenge.stars_for(game),
                best_stars: profile.records.stars(challenge),
            }),
            next: self.next_challenge(),
            hint: round.hint(),
            can_undo: round.can_undo(),
            is_spoilt: live.is_some_and(|live| live.run.undone > 0 && !live.origin.is_puzzle()),
            splits: solo.filter(has_splits).map(|live| self.judge.splits(live)).unwrap_or_default(),
            standing: game.versus().map(|versus| versus.standing),
            count: round.count(),
        }
    }

    /// The one that is being played or watched.
    pub fn challenge(&self) -> Option<Challenge> {
        let (round, recording) = (self.round(), self.round().recording());
        let watched = || Challenge::of(&recording.setup(), recording.seed());
        round.live().map_or_else(watched, |live| live.origin.plan.challenge)
    }

    fn new_twists(&self) -> TwistSet {
        let round = self.round();
        // A daily's card has no room for them, and a stage has its own tip.
        let is_set = round.live().is_some_and(|live| live.origin.plan.has_fixed_seed());
        if round.phase() != Phase::Ready || round.who() != Who::Player || is_set {
            return TwistSet::NONE;
        }
        let twists = round.game().setup().params().twists;
        let records = &self.store().profile().records;
        let is_met = |name: String| records.setups().any(|record| record.setup.contains(&name));
        let met = twists.iter().filter(|twist| is_met(format!("&{}=", twist.name)));
        met.fold(twists, |twists, twist| twists.with(twist, twist.values.off()))
    }

    /// The game that was restarted for this one, or else, before it starts, the latest other.
    fn offer(&self, live: &LiveGame) -> Option<&SavedGame> {
        let (store, phase) = (self.store(), self.round().phase());
        if phase == Phase::Running || live.origin.is_trial {
            return None;
        }
        let origin = live.origin.stored();
        let is_other = |game: &SavedGame| game.id() != live.id;
        let in_slot = |game: &SavedGame| is_other(game) && game.origin.shares_slot_with(&origin);
        let restarted = store.latest_that(&|it| it.state == SaveState::GivenUp && in_slot(it));
        if phase != Phase::Ready {
            return restarted;
        }
        let latest = || store.latest_that(&|game| game.state == SaveState::Playing);
        (restarted.or_else(|| store.latest_that(&in_slot)))
            .or_else(|| latest().filter(|_| live.origin.plan.params.map.is_none()))
    }

    pub fn daily(&self, date: Date) -> Daily {
        let (profile, host) = (self.store().profile(), self.host());
        let record = profile.records.daily(date);
        let (best, attempts) = record.map_or((0, 0), |day| (day.best, day.games.total()));
        let streak = profile.streak(host.today(), host.utc_offset_minutes() > 0);
        Daily { date, best, attempts, streak }
    }

    /// What the menu starts from: the setup on screen if it is an ordinary one, or else the last.
    pub fn menu_plan(&self) -> Plan {
        let is_ordinary = |live: &&LiveGame| live.origin.plan.is_ordinary() && live.ghost.is_none();
        let on_screen = self.round().live().filter(is_ordinary).map(|live| live.origin.plan);
        let plan = on_screen.unwrap_or_else(|| self.store().profile().preferences.plan());
        Plan { autopilot: false, seed: None, ..plan }
    }
}

impl Unfinished {
    pub fn of(game: &SavedGame) -> Option<Self> {
        let name = game.origin.read()?.name();
        let figure = Figure::of(&name.plan.params, game.replay.score, game.replay.outcome.as_ref());
        Some(Self { id: game.id(), name, figure })
    }
}

fn race(live: &LiveGame) -> Option<Race> {
    let ghost = live.ghost.as_ref()?;
    let (lead_ms, verdict) = (ghost.lead_of(&live.run), ghost.verdict(&live.run));
    Some(Race { ghost_score: ghost.final_score(), lead_ms, verdict })
}
