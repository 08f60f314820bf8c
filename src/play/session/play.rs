//! What is on the board: one kind of play, in one phase. This is what all kinds do alike.

use crate::engine::{Cell, Direction, Game, GameEvent, Status};
use crate::link::{Plan, SharedRun};
use crate::play::attempt::{Attempt, Player};
use crate::play::control::{Action, Command, Flow, Phase, PlayEvent, State};
use crate::play::kinds::{Kind, KindOfPlay, KindSummary, Makers, Source};
use crate::profile::Sender;
use crate::replay::{Ghost, MealTimes, Recording};

/// Rivals think once a step has been drawn, each in a task of its own.
const FRAME_MS: f64 = 17.0;

pub struct Play {
    kind: Box<dyn KindOfPlay>,
    phase: Phase,
    /// When the next rival is to think.
    think_at: f64,
}

impl Play {
    pub(super) fn ready(kind: Box<dyn KindOfPlay>) -> Self {
        Self { kind, phase: Phase::Ready, think_at: 0.0 }
    }

    pub(super) fn loading(kind: Box<dyn KindOfPlay>) -> Self {
        Self { kind, phase: Phase::Loading, think_at: 0.0 }
    }

    pub const fn state(&self) -> State {
        self.phase.state()
    }

    pub fn kind(&self) -> KindSummary {
        self.kind.summary(self.phase)
    }

    pub fn game(&self) -> &Game {
        match self.kind.source() {
            Source::Attempt(attempt) => attempt.game(),
            Source::Recorded(playback, _) => playback.game(),
        }
    }

    pub fn recording(&self) -> &Recording {
        match self.kind.source() {
            Source::Attempt(attempt) => attempt.run.recording(),
            Source::Recorded(playback, _) => playback.recording(),
        }
    }

    pub fn plan(&self) -> &Plan {
        match self.kind.source() {
            Source::Attempt(attempt) => &attempt.origin.plan,
            Source::Recorded(_, provenance) => &provenance.plan,
        }
    }

    /// Of the run that is on offer, being watched or being raced, if it came as a challenge.
    pub fn sender(&self) -> Option<Sender> {
        match self.kind.source() {
            Source::Attempt(Attempt { origin, .. }) => {
                Some(Sender::of(origin.sender?, origin.race()?))
            }
            Source::Recorded(_, provenance) => provenance.sender,
        }
    }

    /// What it takes to race or to watch the recording on the board.
    pub fn shared_run(&self) -> SharedRun {
        let (sender, daily) = (self.sender().map(|it| it.name), self.plan().daily());
        SharedRun { recording: self.recording().clone(), sender, daily }
    }

    pub fn meals(&self) -> &MealTimes {
        match self.kind.source() {
            Source::Attempt(attempt) => attempt.run.meals(),
            Source::Recorded(playback, _) => playback.meals(),
        }
    }

    /// `None` for what is only a recording.
    pub fn attempt(&self) -> Option<&Attempt> {
        match self.kind.source() {
            Source::Attempt(attempt) => Some(attempt),
            Source::Recorded(..) => None,
        }
    }

    pub(super) fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        self.kind.attempt_mut()
    }

    pub fn player(&self, seat: usize) -> Option<Player> {
        self.attempt().map_or(Some(Player::Recording), |attempt| attempt.seats.player(seat))
    }

    pub fn is_steered_by_hand(&self) -> bool {
        self.attempt().is_some_and(|attempt| attempt.seats.has_people())
    }

    /// How many have keys, a pad and a gamepad of their own.
    pub fn people(&self) -> usize {
        self.attempt().map_or(1, |attempt| attempt.game().setup().lineup().people().len())
    }

    pub fn ghost(&self) -> Option<&Game> {
        self.attempt()?.ghost.as_ref().map(Ghost::game)
    }

    pub fn planned_path(&self) -> Vec<Cell> {
        self.attempt().map(|it| it.seats.planned_path(it.game())).unwrap_or_default()
    }

    /// The time between steps, or `None` if only presses make them.
    pub fn period_ms(&self) -> Option<f64> {
        self.kind.period_ms()
    }

    /// A rival's meals are not to be cheered.
    pub fn is_rivals_doing(&self, event: PlayEvent) -> bool {
        let PlayEvent::Game(GameEvent::Ate(cell)) = event else { return false };
        let computers = self.game().setup().lineup().computers();
        let mut snakes = self.game().scene().living();
        snakes.any(|(seat, snake)| computers.contains(&seat) && snake.head().cell == cell)
    }

    /// The one place that decides what the main action is.
    pub fn primary_action(&self) -> Action {
        match self.phase {
            Phase::Ready => self.kind.opening(),
            Phase::Loading | Phase::Counting { .. } => Action::Wait,
            Phase::Running { .. } | Phase::AwaitingPress => Action::Pause,
            Phase::Paused => Action::Resume,
            Phase::Ended { .. } => {
                let won = self.attempt().filter(|attempt| attempt.game().status() == Status::Won);
                let next = won.and_then(|attempt| attempt.origin.plan.challenge()?.next());
                next.map_or_else(|| self.kind.sequel(), Action::Next)
            }
        }
    }

    /// What Space or a gamepad's A does now.
    pub(super) fn trigger(&self) -> Command {
        let boosts = self.kind.has_boost() && self.state() == State::Running;
        if boosts { Command::Boost(true) } else { Command::Primary }
    }

    /// Whether it has only just ended.
    pub(super) fn is_deaf(&self, now: f64) -> bool {
        matches!(self.phase, Phase::Ended { deaf_until } if now < deaf_until)
    }

    /// When to call `tick`, if at all.
    pub fn due(&self) -> Option<f64> {
        let deadline = match self.phase {
            _ if self.kind.is_busy() => return Some(0.0),
            Phase::Loading => return Some(0.0),
            Phase::Counting { next_at: due, .. } | Phase::Running { due } => due,
            Phase::Ready | Phase::AwaitingPress | Phase::Paused | Phase::Ended { .. } => {
                return None;
            }
        };
        let thinker = self.attempt().and_then(|attempt| attempt.seats.undecided(attempt.game()));
        Some(thinker.map_or(deadline, |_| deadline.min(self.think_at)))
    }

    /// Of the main actions, it does those that keep this play on the board.
    pub(super) fn command(
        &mut self,
        command: Command,
        now: f64,
        makers: &Makers,
    ) -> Vec<PlayEvent> {
        let mut flow = Flow::new(self.phase, now);
        match (command, self.primary_action()) {
            _ if self.phase == Phase::Loading => {}
            (Command::Primary, Action::Wait) => {}
            (Command::Primary, Action::Pause) | (Command::Pause, _) => self.pause(&mut flow),
            (Command::Primary, _) => {
                self.kind.start(&mut flow);
                self.think_at = now + FRAME_MS;
            }
            (Command::Steer(seat, turn), _) => self.steer(seat, turn, makers, &mut flow),
            (Command::Correct(seat, turn), _) => {
                let steering = self.attempt_mut().and_then(|attempt| attempt.seats.steering(seat));
                steering.into_iter().for_each(|steering| steering.correct(turn));
            }
            _ => self.kind.obey(command, &mut flow),
        }
        self.finish(flow)
    }

    pub(super) fn tick(&mut self, now: f64) -> Vec<PlayEvent> {
        let mut flow = Flow::new(self.phase, now);
        match self.phase {
            _ if self.kind.is_busy() => self.kind.work(&mut flow),
            Phase::Loading => self.load(now, &mut flow),
            Phase::Counting { next_at: due, .. } | Phase::Running { due } if now < due => {
                self.attempt_mut().into_iter().for_each(|it| _ = it.seats.think(it.run.game()));
                self.think_at = now + 1.0;
            }
            Phase::Counting { .. } | Phase::Running { .. } => {
                flow.count_down();
                if let Phase::Running { .. } = flow.phase() {
                    self.kind.step(&mut flow);
                    self.think_at = now + FRAME_MS;
                }
            }
            Phase::Ready | Phase::AwaitingPress | Phase::Paused | Phase::Ended { .. } => {}
        }
        self.finish(flow)
    }

    fn finish(&mut self, flow: Flow) -> Vec<PlayEvent> {
        let (phase, events) = flow.finish();
        self.phase = phase;
        events
    }

    fn load(&mut self, now: f64, flow: &mut Flow) {
        let Some(attempt) = self.attempt_mut() else { return };
        let event = attempt.load();
        flow.report(event);
        if event == PlayEvent::Loaded {
            let has_ended = attempt.has_come_to_an_end();
            flow.enter(if has_ended { Phase::Ended { deaf_until: now } } else { Phase::Paused });
        }
    }

    fn pause(&mut self, flow: &mut Flow) {
        if flow.state() == State::Running {
            flow.enter(Phase::Paused);
            self.kind.pause();
            self.attempt_mut().into_iter().for_each(|attempt| attempt.seats.forget_presses());
        }
    }

    fn steer(&mut self, seat: usize, turn: Direction, makers: &Makers, flow: &mut Flow) {
        if seat >= self.people() {
            return;
        }
        if let Some(attempt) = self.kind.to_take_over()
            && let Ok(kind) = makers.make(Kind::by_hand(&attempt), attempt)
        {
            self.kind = kind;
            self.kind.start(flow);
            flow.give_a_moment();
            flow.report(PlayEvent::TakenOver);
        }
        self.kind.steer(seat, turn, flow);
    }
}
