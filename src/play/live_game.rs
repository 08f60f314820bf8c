//! A game being played, by a person or by the autopilot.

use super::PlayEvent;
use super::steering::Steering;
use crate::autopilot::Autopilot;
use crate::engine::{Cell, Direction, Game, GameEvent, Status};
use crate::profile::{Origin, SavedGame};
use crate::replay::{CodeError, Ghost, Recording, Run};

enum Driver {
    Human(Steering),
    Autopilot(Box<Autopilot>),
}

pub struct LiveGame {
    /// 0 until the first step.
    pub id: u64,
    /// How many games of its setup had been begun, with this one.
    pub number: u32,
    /// How far it had got when this tab last saved or restored it.
    pub saved_steps: u32,
    pub origin: Origin,
    pub run: Run,
    pub ghost: Option<Ghost>,
    /// While it loads: the saved game, which `run` has yet to catch up with.
    backlog: Option<Recording>,
    driver: Driver,
}

impl LiveGame {
    pub fn new(origin: Origin, run: Run) -> Result<Self, CodeError> {
        let ghost = origin.ghost.as_ref().map(|code| Ghost::new(code.parse()?)).transpose()?;
        Ok(Self { ghost, ..Self::without_ghost(origin, run) })
    }

    pub fn without_ghost(origin: Origin, run: Run) -> Self {
        let driver = if origin.plan.autopilot {
            Driver::Autopilot(Box::new(Autopilot::new(run.game())))
        } else {
            Driver::Human(Steering::default())
        };
        Self { id: 0, number: 0, saved_steps: 0, origin, run, ghost: None, backlog: None, driver }
    }

    /// It stands at its start until it is loaded.
    pub fn restore(saved: &SavedGame) -> Result<Self, CodeError> {
        let recording: Recording = saved.replay.code.parse()?;
        let ghost = saved.origin.ghost.as_ref();
        Ok(Self {
            id: saved.id(),
            number: saved.record.as_ref().map_or(0, |record| record.games),
            saved_steps: saved.replay.steps,
            origin: saved.origin.clone(),
            run: Run::at_start_of(&recording),
            // The game is worth having even without it.
            ghost: ghost.and_then(|code| Ghost::new(code.parse().ok()?).ok()),
            backlog: Some(recording),
            driver: Driver::Human(Steering::default()),
        })
    }

    /// How much of it has been loaded, unless all has.
    pub fn loaded_percent(&self) -> Option<u8> {
        let steps = u64::from(self.backlog.as_ref()?.steps()).max(1);
        Some((u64::from(self.game().steps()) * 100 / steps) as u8)
    }

    /// Loads one slice, which is all of any ordinary game.
    pub fn load(&mut self) -> PlayEvent {
        let is_done = self.backlog.as_ref().map_or(Ok(true), |saved| self.run.catch_up(saved));
        self.move_ghost();
        match (is_done, self.game().status()) {
            (Ok(false), Status::Playing) => PlayEvent::Loading,
            (Ok(true), Status::Playing) => {
                self.backlog = None;
                PlayEvent::Loaded
            }
            _ => PlayEvent::LoadFailed,
        }
    }

    pub const fn game(&self) -> &Game {
        self.run.game()
    }

    pub const fn is_human(&self) -> bool {
        matches!(self.driver, Driver::Human(_))
    }

    pub fn planned_path(&self) -> Vec<Cell> {
        match &self.driver {
            Driver::Autopilot(autopilot) => autopilot.plan(self.game()),
            Driver::Human(_) => Vec::new(),
        }
    }

    /// Takes a press, and the controls with it. Says whether a step must be made at once.
    pub fn press(&mut self, turn: Direction) -> bool {
        if !self.is_human() {
            self.driver = Driver::Human(Steering::default());
        }
        match &mut self.driver {
            Driver::Human(steering) => steering.press(turn, self.run.game()),
            Driver::Autopilot(_) => false,
        }
    }

    pub fn forget_presses(&mut self) {
        if let Driver::Human(steering) = &mut self.driver {
            *steering = Steering::default();
        }
    }

    /// Makes up to so many steps and returns what the last did; `None` if a fatal one is held back.
    pub fn advance(&mut self, steps: u32) -> Option<Vec<GameEvent>> {
        let mut events = Vec::new();
        for _ in 0..steps {
            let course = match &mut self.driver {
                Driver::Human(steering) => steering.next(self.run.game())?,
                Driver::Autopilot(autopilot) => autopilot.steer(self.run.game()),
            };
            events = self.run.advance(Some(course)).to_vec();
            if self.game().status() != Status::Playing {
                break;
            }
        }
        if events.contains(&GameEvent::Reversed) {
            // They were meant for the other end.
            self.forget_presses();
        }
        Some(events)
    }

    /// Brings the ghost level in time. Says whether more is now known of how its run turns out.
    pub fn move_ghost(&mut self) -> bool {
        self.ghost.as_mut().is_some_and(|ghost| ghost.keep_up_with(self.run.game()))
    }
}
