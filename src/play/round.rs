//! The game on screen, and how it passes from ready to ended.

use super::cue::Progress;
use super::live_game::LiveGame;
use super::pacer::next_deadline;
use super::watched_replay::WatchedReplay;
use super::{Command, Cue, Rate};
use crate::engine::{Cell, Direction, Game, Status};
use crate::replay::{Ghost, Recording};

const GRACE_MS: f64 = 100.0;
const RESUME_MS: f64 = 400.0;
/// Presses meant for the last moves must not dismiss the result.
const DEAF_AFTER_END_MS: f64 = 600.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Ready,
    Running,
    Paused,
    Ended,
}

pub(super) enum Source {
    Live(Box<LiveGame>),
    Replay(Box<WatchedReplay>),
}

pub struct Round {
    pub(super) source: Source,
    phase: Phase,
    rate: Rate,
    /// Running: when the next step is due. Ended: when presses count again.
    deadline: f64,
}

impl Round {
    pub(super) const fn new(source: Source, phase: Phase) -> Self {
        Self { source, phase, rate: Rate::Normal, deadline: 0.0 }
    }

    pub const fn phase(&self) -> Phase {
        self.phase
    }

    pub const fn rate(&self) -> Rate {
        self.rate
    }

    pub fn game(&self) -> &Game {
        match &self.source {
            Source::Live(live) => live.game(),
            Source::Replay(watch) => watch.playback.game(),
        }
    }

    pub fn recording(&self) -> &Recording {
        match &self.source {
            Source::Live(live) => live.run.recording(),
            Source::Replay(watch) => watch.playback.recording(),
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

    /// The time between ticks at the present level and rate.
    pub fn period_ms(&self) -> f64 {
        self.rate.beat(self.game()).period_ms
    }

    /// When to call `tick`, if at all.
    pub fn due(&self) -> Option<f64> {
        match &self.source {
            Source::Replay(watch) if watch.target().is_some() => Some(0.0),
            _ => (self.phase == Phase::Running).then_some(self.deadline),
        }
    }

    /// Whether this command asks for the round to be replaced by a fresh one.
    pub(super) fn is_given_up_by(&self, command: Command, now: f64) -> bool {
        match (self.phase, command) {
            (Phase::Paused, Command::Restart) => true,
            (Phase::Ended, Command::Restart) => now >= self.deadline,
            (Phase::Ended, Command::Toggle) => now >= self.deadline && self.live().is_some(),
            _ => false,
        }
    }

    pub(super) fn command(&mut self, command: Command, now: f64) -> Vec<Cue> {
        match (self.phase, command) {
            (Phase::Ready | Phase::Running | Phase::Paused, Command::Steer(turn)) => {
                return self.steer(turn, now);
            }
            (Phase::Ready | Phase::Paused, Command::Toggle) => self.run(now),
            (Phase::Running, Command::Toggle | Command::Pause) => self.pause(),
            (Phase::Ended, Command::Toggle) if now >= self.deadline => {
                self.seek(0, now);
                self.run(now);
            }
            (_, Command::SetRate(rate)) if !self.is_steered_by_hand() => {
                self.rate = rate;
                if self.phase == Phase::Running {
                    self.deadline = self.deadline.min(now + self.period_ms());
                }
            }
            (_, Command::Seek(step)) => self.seek(step, now),
            _ => {}
        }
        Vec::new()
    }

    pub(super) fn tick(&mut self, now: f64) -> Vec<Cue> {
        if let Source::Replay(watch) = &self.source
            && let Some(target) = watch.target()
        {
            self.seek(target, now);
        } else if self.phase == Phase::Running && now >= self.deadline {
            return self.step(now);
        }
        Vec::new()
    }

    fn run(&mut self, now: f64) {
        let least = if self.phase == Phase::Paused { RESUME_MS } else { 0.0 };
        self.deadline = now + self.period_ms().max(least);
        self.phase = Phase::Running;
    }

    fn pause(&mut self) {
        self.phase = Phase::Paused;
        if let Source::Live(live) = &mut self.source {
            live.forget_presses();
        }
    }

    fn steer(&mut self, turn: Direction, now: f64) -> Vec<Cue> {
        if self.live().is_some_and(|live| !live.is_human()) {
            // Taking over is like resuming: a person needs a moment, and a person's pace.
            self.rate = Rate::Normal;
            self.phase = Phase::Paused;
        }
        if self.phase != Phase::Running {
            self.run(now);
        }
        if let Source::Live(live) = &mut self.source
            && live.press(turn)
        {
            self.deadline = now;
            return self.step(now);
        }
        Vec::new()
    }

    fn step(&mut self, now: f64) -> Vec<Cue> {
        let before = Progress::of(self.game());
        let steps = self.rate.beat(self.game()).steps;
        match &mut self.source {
            Source::Replay(watch) => watch.seek(watch.playback.game().steps() + steps),
            Source::Live(live) => {
                if !live.advance(steps) {
                    self.deadline = now + GRACE_MS;
                    return Vec::new();
                }
            }
        }
        self.deadline = next_deadline(self.deadline, now, self.period_ms());
        self.end_if_finished(now);
        // At many steps a second, only the end is worth a sound.
        let is_heard = |cue: &Cue| steps == 1 || matches!(cue, Cue::Died | Cue::Won);
        before.cues_until(self.game()).filter(is_heard).collect()
    }

    fn seek(&mut self, step: u32, now: f64) {
        if let Source::Replay(watch) = &mut self.source {
            watch.seek(step);
            if self.phase != Phase::Running {
                self.phase = Phase::Paused;
            }
            self.end_if_finished(now);
        }
    }

    fn end_if_finished(&mut self, now: f64) {
        let is_finished = match &self.source {
            Source::Live(live) => live.game().status() != Status::Playing,
            Source::Replay(watch) => watch.is_finished(),
        };
        if is_finished {
            self.phase = Phase::Ended;
            self.deadline = now + DEAF_AFTER_END_MS;
        }
    }
}
