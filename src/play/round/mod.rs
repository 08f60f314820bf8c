//! The game on screen, and how it passes from ready to ended.

mod by_step;
mod in_a_match;
mod seeking;

use super::live_game::{Held, LiveGame};
use super::pacer::next_deadline;
use super::watched_replay::WatchedReplay;
use super::{Command, PlayEvent, Rate, Who};
use crate::engine::{Cell, Direction, Game, GameEvent, Status};
use crate::journey::Hint;
use crate::link::Plan;
use crate::replay::{Ghost, Recording};

const GRACE_MS: f64 = 100.0;
const RESUME_MS: f64 = 400.0;
/// Presses meant for the last moves must not dismiss the result.
const DEAF_AFTER_END_MS: f64 = 600.0;
/// A match that is watched stays on the end of each round for this long.
const BETWEEN_ROUNDS_MS: f64 = 1500.0;
/// Rivals think once a step has been drawn, each in a task of its own.
const FRAME_MS: f64 = 17.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Ready,
    Running,
    Paused,
    Ended,
}

enum Source {
    Live(Box<LiveGame>),
    Replay(Box<WatchedReplay>),
}

pub struct Round {
    source: Source,
    phase: Phase,
    rate: Rate,
    /// Running: when the next step is due. Ended: when presses count again.
    deadline: f64,
    /// While it is above 0, the deadline is that of the next count.
    count: u8,
    /// When the next rival is to think.
    think_at: f64,
    hint: Option<Hint>,
    /// What the command or tick under way has done so far.
    events: Vec<PlayEvent>,
}

impl Round {
    pub(super) fn ready(game: LiveGame) -> Self {
        Self::new(Source::Live(Box::new(game)), Phase::Ready)
    }

    pub(super) fn paused(game: LiveGame) -> Self {
        Self::new(Source::Live(Box::new(game)), Phase::Paused)
    }

    pub(super) fn replay(replay: WatchedReplay) -> Self {
        Self::new(Source::Replay(Box::new(replay)), Phase::Ready)
    }

    const fn new(source: Source, phase: Phase) -> Self {
        Self {
            source,
            phase,
            rate: Rate::Normal,
            deadline: 0.0,
            count: 0,
            think_at: 0.0,
            hint: None,
            events: Vec::new(),
        }
    }

    pub fn who(&self) -> Who {
        match self.live() {
            None => Who::Replay,
            Some(live) if !live.is_human() => Who::Autopilot,
            Some(live) if live.origin.plan.autopilot => Who::TakenOver,
            Some(_) => Who::Player,
        }
    }

    pub const fn phase(&self) -> Phase {
        self.phase
    }

    pub const fn rate(&self) -> Rate {
        self.rate
    }

    pub const fn count(&self) -> u8 {
        self.count
    }

    pub fn game(&self) -> &Game {
        match &self.source {
            Source::Live(live) => live.game(),
            Source::Replay(replay) => replay.playback.game(),
        }
    }

    pub fn recording(&self) -> &Recording {
        match &self.source {
            Source::Live(live) => live.run.recording(),
            Source::Replay(replay) => replay.playback.recording(),
        }
    }

    pub fn ghost(&self) -> Option<&Game> {
        self.live()?.ghost.as_ref().map(Ghost::game)
    }

    pub fn planned_path(&self) -> Vec<Cell> {
        self.live().map(LiveGame::planned_path).unwrap_or_default()
    }

    pub const fn is_replay(&self) -> bool {
        matches!(self.source, Source::Replay(_))
    }

    pub fn is_steered_by_hand(&self) -> bool {
        self.live().is_some_and(LiveGame::is_human)
    }

    pub(super) fn live(&self) -> Option<&LiveGame> {
        match &self.source {
            Source::Live(live) => Some(live),
            Source::Replay(_) => None,
        }
    }

    pub(super) fn plan(&self) -> Option<Plan> {
        self.live().map(|live| live.origin.plan)
    }

    pub(super) fn live_mut(&mut self) -> Option<&mut LiveGame> {
        match &mut self.source {
            Source::Live(live) => Some(live),
            Source::Replay(_) => None,
        }
    }

    /// How much of a saved game has been loaded, unless all has.
    pub fn loaded_percent(&self) -> Option<u8> {
        self.live()?.loaded_percent()
    }

    /// The time between ticks at the present level and rate.
    pub fn period_ms(&self) -> f64 {
        self.rate.beat(self.game()).period_ms
    }

    /// When to call `tick`, if at all.
    pub fn due(&self) -> Option<f64> {
        match &self.source {
            Source::Replay(replay) if replay.target().is_some() => Some(0.0),
            _ if self.loaded_percent().is_some() => Some(0.0),
            _ if self.phase != Phase::Running || self.is_by_step() => None,
            Source::Live(live) if live.has_thinking_to_do() => {
                Some(self.think_at.min(self.deadline))
            }
            _ => Some(self.deadline),
        }
    }

    /// Whether this command asks for the round to be replaced by a fresh one.
    pub(super) fn is_given_up_by(&self, command: Command, now: f64) -> bool {
        match (self.phase, command) {
            (_, Command::StartOver) => self.live().is_some(),
            (Phase::Paused, Command::Restart) => true,
            _ if self.is_between_rounds() => false,
            (Phase::Ended, Command::Restart) => now >= self.deadline,
            (Phase::Ended, Command::Toggle) => now >= self.deadline && self.live().is_some(),
            _ => false,
        }
    }

    pub(super) fn command(&mut self, command: Command, now: f64) -> Vec<PlayEvent> {
        match (self.phase, command) {
            _ if self.loaded_percent().is_some() => {}
            (_, Command::Steer(turn)) if self.is_replay() => self.nudge(turn, now),
            (Phase::Ready | Phase::Running | Phase::Paused, Command::Steer(turn)) => {
                self.steer(0, turn, now)
            }
            (Phase::Ready | Phase::Running | Phase::Paused, Command::SteerSecond(turn))
                if self.has_two_people() =>
            {
                self.steer(1, turn, now)
            }
            (Phase::Ended, Command::Toggle | Command::Restart) if self.is_between_rounds() => {
                self.start_next_round(now);
            }
            (Phase::Ready | Phase::Paused, Command::Toggle) => self.run(now),
            (Phase::Running, Command::Toggle | Command::Pause) => self.pause(),
            (Phase::Ended, Command::Toggle) if now >= self.deadline => self.rewind(now),
            (_, Command::StartOver) => self.rewind(now),
            (_, Command::SetRate(rate)) if !self.is_steered_by_hand() => {
                self.rate = rate;
                self.events.push(PlayEvent::Rate(rate));
                if self.phase == Phase::Running {
                    self.deadline = self.deadline.min(now + self.period_ms());
                }
            }
            (_, Command::Undo) if self.can_undo() => self.undo(),
            (_, Command::Hint) => self.give_hint(),
            (_, Command::Seek(step)) => self.seek(step, now),
            _ => {}
        }
        std::mem::take(&mut self.events)
    }

    pub(super) fn tick(&mut self, now: f64) -> Vec<PlayEvent> {
        if let Source::Replay(replay) = &self.source
            && let Some(target) = replay.target()
        {
            self.seek(target, now);
        } else if self.loaded_percent().is_some() {
            self.load(now);
        } else if self.phase == Phase::Running && !self.is_by_step() {
            self.run_on(now);
        }
        std::mem::take(&mut self.events)
    }

    fn load(&mut self, now: f64) {
        let event = self.live_mut().map(LiveGame::load);
        self.events.extend(event);
        if event == Some(PlayEvent::Loaded) && (self.is_between_rounds() || self.is_finished()) {
            self.deadline = now;
            self.enter(Phase::Ended);
        }
    }

    fn run_on(&mut self, now: f64) {
        if now < self.deadline {
            self.live_mut().into_iter().for_each(LiveGame::think);
            self.think_at = now + 1.0;
        } else if !self.count_down(now) {
            self.step(now);
        }
    }

    fn enter(&mut self, phase: Phase) {
        if std::mem::replace(&mut self.phase, phase) != phase {
            self.events.push(PlayEvent::Phase(phase));
        }
    }

    fn run(&mut self, now: f64) {
        self.run_after(now, if self.phase == Phase::Paused { RESUME_MS } else { 0.0 });
        if self.is_peoples_match() {
            self.start_count(now);
        }
    }

    fn run_after(&mut self, now: f64, least_ms: f64) {
        self.deadline = now + self.period_ms().max(least_ms);
        self.think_at = now + FRAME_MS;
        self.enter(Phase::Running);
    }

    fn pause(&mut self) {
        self.enter(Phase::Paused);
        self.count = 0;
        if let Some(live) = self.live_mut() {
            live.forget_presses();
        }
    }

    fn steer(&mut self, person: usize, turn: Direction, now: f64) {
        if self.who() == Who::Autopilot {
            // Taking over is like resuming: a person needs a moment, and a person's pace.
            self.rate = Rate::Normal;
            self.run_after(now, RESUME_MS);
            self.events.push(PlayEvent::TakenOver);
        } else if self.phase != Phase::Running && self.is_peoples_match() {
            // It must not start under the other person, and only the latest such press is meant.
            self.live_mut().into_iter().for_each(|live| live.forget_presses_of(person));
        } else if self.phase != Phase::Running && !self.is_by_step() {
            self.run(now);
        }
        self.live_mut().into_iter().for_each(LiveGame::hand_over);
        if self.is_by_step() {
            self.step_by_hand(turn, now);
        } else if self.live_mut().is_some_and(|live| live.press(person, turn)) {
            self.deadline = now;
            self.step(now);
        }
    }

    fn step(&mut self, now: f64) {
        let is_first = self.game().steps() == 0;
        let steps = self.rate.beat(self.game()).steps;
        let happened = match &mut self.source {
            Source::Live(live) => live.advance(steps),
            Source::Replay(replay) => Ok(replay.advance(steps)),
        };
        let mut happened = match happened {
            Ok(happened) => happened,
            Err(Held::ForGrace) => return self.deadline = now + GRACE_MS,
            Err(Held::ForThought) => return,
        };
        if steps > 1 {
            self.events.push(PlayEvent::Jumped);
            happened.retain(|event| matches!(event, GameEvent::Died(_) | GameEvent::Won));
        }
        self.report_step(happened, is_first, now);
    }

    fn report_step(&mut self, happened: Vec<GameEvent>, is_first: bool, now: f64) {
        if is_first && self.game().steps() > 0 {
            self.events.push(PlayEvent::FirstStep);
        }
        self.events.extend(happened.into_iter().map(PlayEvent::Game));
        if self.live_mut().is_some_and(LiveGame::move_ghost) {
            self.events.push(PlayEvent::GhostScouted);
        }
        self.deadline = next_deadline(self.deadline, now, self.period_ms());
        self.think_at = now + FRAME_MS;
        if self.game().round_result().is_some() && self.rate == Rate::Normal {
            self.deadline = now + BETWEEN_ROUNDS_MS;
        }
        if self.is_finished() || self.is_between_rounds() {
            self.end(now);
        }
    }

    fn is_finished(&self) -> bool {
        match &self.source {
            Source::Live(live) => live.game().status() != Status::Playing,
            Source::Replay(replay) => replay.is_finished(),
        }
    }

    fn end(&mut self, now: f64) {
        if let Source::Replay(replay) = &self.source {
            self.events.extend(replay.fault().map(PlayEvent::ReplayFailed));
        }
        self.deadline = now + DEAF_AFTER_END_MS;
        self.enter(Phase::Ended);
    }
}
