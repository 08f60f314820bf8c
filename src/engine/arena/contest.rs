//! One game in the arena, and its step.

use super::larder::Larder;
use super::{Entrant, GAME_MS, Gait, Life, SNAKES, STEPS_PER_BEAT, Scrap, cues, places};
use crate::engine::{Direction, GameEvent, GameState, Move, Obstacle, Scene, Status};

/// So many extra moves cost one cell of length.
const BOOSTS_PER_CELL: u32 = 3;
/// A snake has nothing left to pay with at this length, and boosts for free.
pub(super) const SHORTEST: usize = 3;
pub(super) const BEATS_OUT: u32 = 8;
pub(super) const BEATS_WAKING: u32 = 8;

#[derive(Clone, Debug)]
pub struct Arena {
    /// By the number of their snake.
    pub entrants: [Entrant; SNAKES],
    /// The person's length at each whole second so far, from 0.
    pub lengths: Vec<u16>,
    larder: Larder,
    steps: u32,
    elapsed_ms: u64,
}

impl Arena {
    pub fn new(state: &mut GameState) -> Self {
        let larder = Larder::default();
        larder.stock(state);
        state.foods_at_once = 0;
        state.score = state.scene.length_of(0) as u32;
        let (entrants, lengths) = (Default::default(), vec![state.score as u16]);
        Self { entrants, lengths, larder, steps: 0, elapsed_ms: 0 }
    }

    /// Those that have begun.
    pub const fn beats(&self) -> u32 {
        self.steps.div_ceil(STEPS_PER_BEAT)
    }

    pub const fn ms_left(&self) -> u64 {
        GAME_MS.saturating_sub(self.elapsed_ms)
    }

    /// Whether the next step is the second of its beat.
    pub const fn is_mid_beat(&self) -> bool {
        !self.steps.is_multiple_of(STEPS_PER_BEAT)
    }

    pub fn scraps(&self) -> impl Iterator<Item = &Scrap> {
        self.larder.scraps()
    }

    pub const fn gait(&self, snake: usize) -> Gait {
        match self.entrants[snake].life {
            Life::Moving if self.is_mid_beat() => Gait::MayBoost,
            Life::Moving => Gait::Moves,
            Life::Out { .. } | Life::Waking { .. } => Gait::Rests,
        }
    }

    fn rests(&self, snake: usize, turns: &[Option<Direction>]) -> bool {
        match self.gait(snake) {
            Gait::Rests => true,
            Gait::Moves => false,
            Gait::MayBoost => turns.get(snake).copied().flatten().is_none(),
        }
    }

    /// Of what it does, it reports only what concerns the person: the rest would be noise.
    pub(in crate::engine) fn step(
        &mut self,
        state: &mut GameState,
        turns: &[Option<Direction>],
        elapsed_ms: u64,
    ) -> Status {
        let (is_boost, before, eaten) = (self.is_mid_beat(), self.entrants[0], state.eaten);
        let resting: [bool; SNAKES] = std::array::from_fn(|snake| self.rests(snake, turns));
        let moves = state.scene.moves_beside_resting(turns, &resting);
        self.steps += 1;

        state.move_snakes(&moves);
        state.meals().into_iter().for_each(|cell| self.larder.forget(cell));
        for (snake, &made) in moves.iter().enumerate() {
            if is_boost {
                self.entrants[snake].is_boosting = made.landing.is_ok();
            }
            match made.landing {
                Ok(_) if is_boost => self.pay_for_boost(&mut state.scene, snake),
                Err(obstacle) if !resting[snake] => {
                    self.take_out(&mut state.scene, snake, made, obstacle);
                }
                _ => {}
            }
        }
        if is_boost {
            (0..moves.len()).for_each(|snake| self.bring_on(state, snake));
            self.larder.tend(state, self.beats());
        }

        state.eaten = eaten;
        self.report(state, moves[0], before);
        self.keep_time(state, elapsed_ms)
    }

    fn pay_for_boost(&mut self, scene: &mut Scene, snake: usize) {
        let (boosts, body) = (&mut self.entrants[snake].boosts, &mut scene.snakes[snake]);
        *boosts += 1;
        if boosts.is_multiple_of(BOOSTS_PER_CELL) && body.length() > SHORTEST {
            let tail = body.tail().cell;
            body.shed();
            self.larder.leave(scene, tail, snake, self.beats());
        }
    }

    fn take_out(&mut self, scene: &mut Scene, snake: usize, made: Move, obstacle: Obstacle) {
        let (beat, entrant) = (self.beats(), &mut self.entrants[snake]);
        entrant.life = Life::Out { obstacle, contact: made.contact, until: beat + BEATS_OUT };
        (entrant.deaths, entrant.is_boosting) = (entrant.deaths + 1, false);
        if let Some(other) = entrant.beaten_by() {
            self.entrants[other].cut_offs += 1;
        }
        let body = &mut scene.snakes[snake];
        body.heading = made.course;
        body.go_out();
        for cell in body.cells().rev().collect::<Vec<_>>() {
            self.larder.leave(scene, cell, snake, beat);
        }
    }

    /// Once it has waited long enough, a snake comes back, or sets off.
    fn bring_on(&mut self, state: &mut GameState, snake: usize) {
        let (beat, life) = (self.beats(), &mut self.entrants[snake].life);
        match *life {
            Life::Out { until, .. } if beat >= until => {
                let random = state.random("entry", beat * SNAKES as u32 + snake as u32);
                let crash = state.scene.snakes[snake].head().cell;
                if let Some(body) = places::return_from(crash, &state.scene, random) {
                    state.scene.snakes[snake] = body;
                    *life = Life::Waking { until: beat + BEATS_WAKING };
                }
            }
            Life::Waking { until } if beat >= until => *life = Life::Moving,
            _ => {}
        }
    }

    fn report(&self, state: &mut GameState, made: Move, before: Entrant) {
        state.score = state.scene.length_of(0) as u32;
        state.events.clear();
        state.events.push(made.landing.map_or(GameEvent::Stayed, |_| GameEvent::Moved));
        if let (Ok(cell), true) = (made.landing, made.grows) {
            state.eaten += 1;
            state.high_score = state.high_score.max(state.score);
            state.events.push(GameEvent::Ate(cell));
        }
        let now = self.entrants[0];
        match (before.life, now.life) {
            _ if now.deaths > before.deaths => state.cue(&cues::CRASHED),
            _ if now.cut_offs > before.cut_offs => state.cue(&cues::CUT_OFF),
            (Life::Out { .. }, Life::Waking { .. }) => state.cue(&cues::BACK),
            _ => {}
        }
    }

    fn keep_time(&mut self, state: &mut GameState, elapsed_ms: u64) -> Status {
        let was_left = self.ms_left();
        self.elapsed_ms = elapsed_ms;
        self.lengths.resize(elapsed_ms as usize / 1000 + 1, state.score as u16);
        for (ms, cue) in cues::WARNINGS {
            if (self.ms_left()..was_left).contains(&ms) {
                state.cue(cue);
            }
        }
        let (status, event) = match state.scene.place_of(0) {
            _ if self.ms_left() > 0 => return Status::Playing,
            1 => (Status::Won, GameEvent::Won),
            _ => (Status::Lost(Obstacle::Snake), GameEvent::Died(Obstacle::Snake)),
        };
        state.events.push(event);
        status
    }
}

impl Scene {
    /// One that is out has none.
    pub fn length_of(&self, snake: usize) -> usize {
        let snake = &self.snakes[snake];
        if snake.is_out() { 0 } else { snake.length() }
    }

    /// From 1, by length. Equals share a place.
    pub fn place_of(&self, snake: usize) -> usize {
        1 + self.living().filter(|(_, other)| other.length() > self.length_of(snake)).count()
    }
}
