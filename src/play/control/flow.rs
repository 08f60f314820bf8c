//! What a kind of play acts through: it changes the phase, and reports what happened.

use super::{Phase, PlayEvent, State};

/// A person needs this long to find the snake again.
const RESUME_MS: f64 = 400.0;
/// Presses meant for the last moves must not dismiss the result.
const DEAF_AFTER_END_MS: f64 = 600.0;
pub const COUNT_FROM: u8 = 3;
const COUNT_MS: f64 = 500.0;
/// Lateness beyond this, or beyond one period, is a stall.
const STALL_MS: f64 = 100.0;

/// It lasts for one command or tick.
pub struct Flow {
    phase: Phase,
    now: f64,
    events: Vec<PlayEvent>,
}

impl Flow {
    pub const fn new(phase: Phase, now: f64) -> Self {
        Self { phase, now, events: Vec::new() }
    }

    pub fn finish(self) -> (Phase, Vec<PlayEvent>) {
        (self.phase, self.events)
    }

    pub const fn phase(&self) -> Phase {
        self.phase
    }

    pub const fn state(&self) -> State {
        self.phase.state()
    }

    pub fn report(&mut self, event: PlayEvent) {
        self.events.push(event);
    }

    pub fn enter(&mut self, phase: Phase) {
        if std::mem::replace(&mut self.phase, phase).state() != phase.state() {
            self.report(PlayEvent::State(phase.state()));
        }
    }

    /// Starts or resumes a game whose steps take so long.
    pub fn start(&mut self, period_ms: f64) {
        let was_paused = self.phase == Phase::Paused;
        self.step_in(period_ms);
        if was_paused {
            self.give_a_moment();
        }
    }

    pub fn step_in(&mut self, ms: f64) {
        self.enter(Phase::Running { due: self.now + ms });
    }

    /// Brings the next step forward, if it is further off than this.
    pub fn step_within(&mut self, ms: f64) {
        if let Phase::Running { due } = &mut self.phase {
            *due = due.min(self.now + ms);
        }
    }

    pub fn give_a_moment(&mut self) {
        if let Phase::Running { due } = &mut self.phase {
            *due = due.max(self.now + RESUME_MS);
        }
    }

    /// Call after a step.
    pub fn run_on(&mut self, period_ms: f64) {
        if let Phase::Running { due } = self.phase {
            self.phase = Phase::Running { due: self.next_after(due, period_ms) };
        }
    }

    pub fn start_count(&mut self) {
        self.enter(Phase::Counting { left: COUNT_FROM, next_at: self.now + COUNT_MS });
        self.report(PlayEvent::Count(COUNT_FROM));
    }

    /// After the last count, a step is due at once.
    pub fn count_down(&mut self) {
        let Phase::Counting { left, next_at } = self.phase else { return };
        self.report(PlayEvent::Count(left - 1));
        self.phase = match left - 1 {
            0 => Phase::Running { due: next_at },
            left => Phase::Counting { left, next_at: self.next_after(next_at, COUNT_MS) },
        };
    }

    pub fn end(&mut self) {
        self.enter(Phase::Ended { deaf_until: self.now + DEAF_AFTER_END_MS });
    }

    /// Counts from the deadline just met, so that lateness does not add up. After a stall it counts
    /// from now, so that the snake does not leap to catch up.
    fn next_after(&self, met: f64, period_ms: f64) -> f64 {
        let has_stalled = self.now - met > period_ms.min(STALL_MS);
        (if has_stalled { self.now } else { met }) + period_ms
    }
}
