//! A run in the making: what it counts for, who steers it, and how far it has been saved.

mod computer;
mod seats;
mod steering;

pub use seats::{Player, Seats};
use steering::Steering;

use super::control::{Flow, PlayEvent};
use crate::engine::{Direction, Game, GameEvent, Status};
use crate::profile::{Origin, Replay};
use crate::replay::{Ghost, Recording, Run, Slice, Stopwatch};

#[derive(Clone)]
pub struct Attempt {
    /// 0 until the first step.
    pub id: u64,
    /// How far it had got when this tab last saved or restored it.
    pub saved_moves: u32,
    /// Its code then, if it was left waiting.
    pub waits_as: Option<String>,
    pub origin: Origin,
    pub run: Run,
    /// The one that the origin has the code of.
    pub ghost: Option<Ghost>,
    pub seats: Seats,
    pub stopwatch: Stopwatch,
    /// While it loads: the saved game, which `run` has yet to catch up with.
    backlog: Option<Recording>,
}

impl Attempt {
    /// With people in their seats.
    pub fn new(origin: Origin, run: Run, ghost: Option<Ghost>, stopwatch: Stopwatch) -> Self {
        let seats = Seats::of_people(run.game());
        Self {
            id: 0,
            saved_moves: 0,
            waits_as: None,
            origin,
            run,
            ghost,
            seats,
            stopwatch,
            backlog: None,
        }
    }

    /// Takes up a saved game of the same setup and seed. It stands at its start until it is loaded.
    pub fn continuing(mut self, replay: &Replay, recording: Recording) -> Self {
        self.run.undone = replay.undone;
        let waits_as = (!replay.has_ended()).then(|| replay.code.clone());
        Self {
            id: replay.id,
            saved_moves: replay.moves(),
            waits_as,
            backlog: Some(recording),
            ..self
        }
    }

    /// How much of it has been loaded, unless all has.
    pub fn loaded_percent(&self) -> Option<u8> {
        let steps = u64::from(self.backlog.as_ref()?.steps()).max(1);
        Some((u64::from(self.game().steps()) * 100 / steps) as u8)
    }

    /// Loads one slice, which is all of any ordinary game.
    pub fn load(&mut self) -> PlayEvent {
        let slice = Slice::long(self.stopwatch);
        let is_done =
            self.backlog.as_ref().map_or(Ok(true), |saved| self.run.catch_up(saved, slice));
        self.move_ghost();
        match is_done {
            Ok(false) => PlayEvent::Loading,
            Ok(true) if self.waits_as.is_some() == (self.game().status() == Status::Playing) => {
                self.backlog = None;
                PlayEvent::Loaded
            }
            _ => PlayEvent::LoadFailed,
        }
    }

    pub const fn game(&self) -> &Game {
        self.run.game()
    }

    /// The game is over, or a round of it is.
    pub fn has_come_to_an_end(&self) -> bool {
        self.game().status() != Status::Playing || self.game().round_result().is_some()
    }

    /// Says whether the turn was taken into that seat's queue.
    pub fn press(&mut self, seat: usize, turn: Direction) -> bool {
        let snake = self.run.game().scene().snakes.get(seat);
        self.seats.steering(seat).zip(snake).is_some_and(|(steering, it)| steering.press(turn, it))
    }

    /// Makes a step with the turns that the seats give.
    pub fn step(&mut self, flow: &mut Flow) {
        let turns = self.seats.take_turns(self.run.game());
        self.step_with(&turns, flow);
    }

    /// Says whether the rules allowed a step.
    pub fn step_with(&mut self, turns: &[Option<Direction>], flow: &mut Flow) -> bool {
        let is_first = self.game().steps() == 0;
        let events = self.run.advance(turns);
        if is_first && !events.is_empty() {
            flow.report(PlayEvent::FirstStep);
        }
        for &event in events {
            flow.report(PlayEvent::Game(event));
            // Waiting turns were meant for the other end, or the last round.
            match event {
                GameEvent::Reversed(seat) => {
                    self.seats.steering(seat).into_iter().for_each(Steering::clear)
                }
                GameEvent::NextRound => self.seats.forget_presses(),
                _ => {}
            }
        }
        if self.move_ghost() {
            flow.report(PlayEvent::GhostScouted);
        }
        !self.game().events().is_empty()
    }

    /// Brings the ghost level in time. Says whether more is now known of how its run turns out.
    pub fn move_ghost(&mut self) -> bool {
        self.ghost.as_mut().is_some_and(|ghost| ghost.keep_up_with(self.run.game()))
    }
}
