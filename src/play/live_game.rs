//! A game being played, by a person or by the autopilot.

use super::steering::Steering;
use crate::autopilot::Autopilot;
use crate::engine::{Cell, Direction, Game, GameEvent, Status};
use crate::link::Plan;
use crate::profile::SavedGame;
use crate::replay::{Ghost, Run};

enum Driver {
    Human(Steering),
    Autopilot(Box<Autopilot>),
}

pub struct LiveGame {
    /// 0 until the first step.
    pub id: u64,
    pub plan: Plan,
    pub run: Run,
    pub ghost: Option<Ghost>,
    driver: Driver,
}

impl LiveGame {
    pub fn new(plan: Plan, run: Run, ghost: Option<Ghost>) -> Self {
        let driver = if plan.autopilot {
            Driver::Autopilot(Box::new(Autopilot::new(run.game())))
        } else {
            Driver::Human(Steering::default())
        };
        Self { id: 0, plan, run, ghost, driver }
    }

    pub fn restore(saved: &SavedGame) -> Option<Self> {
        let run = Run::resume(&saved.code.parse().ok()?).ok()?;
        let mut ghost = saved.ghost.as_ref().and_then(|code| Ghost::new(code.parse().ok()?).ok());
        if let Some(ghost) = &mut ghost {
            ghost.keep_up_with(run.game());
        }
        let plan = Plan::from_stored(&saved.plan)?;
        let driver = Driver::Human(Steering::default());
        (run.game().status() == Status::Playing).then_some(Self {
            id: saved.id,
            plan,
            run,
            ghost,
            driver,
        })
    }

    pub fn to_saved(&self) -> SavedGame {
        SavedGame {
            id: self.id,
            plan: self.plan.to_string(),
            code: self.run.recording().to_string(),
            ghost: self.ghost.as_ref().map(|ghost| ghost.recording().to_string()),
        }
    }

    pub const fn game(&self) -> &Game {
        self.run.game()
    }

    pub const fn is_human(&self) -> bool {
        matches!(self.driver, Driver::Human(_))
    }

    /// Which record it counts towards.
    pub fn record_key(&self) -> String {
        match self.plan.daily {
            Some(_) => self.plan.to_string(),
            None => self.game().setup().to_string(),
        }
    }

    pub const fn can_set_best(&self) -> bool {
        self.plan.can_set_best() && !self.plan.autopilot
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
            events = self.run.advance(Some(course));
            if self.game().status() != Status::Playing {
                break;
            }
        }
        Some(events)
    }

    /// Brings the ghost level in time. Says whether more is now known of how its run turns out.
    pub fn move_ghost(&mut self) -> bool {
        self.ghost.as_mut().is_some_and(|ghost| ghost.keep_up_with(self.run.game()))
    }
}
