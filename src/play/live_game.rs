//! A game being played, by a person or by the autopilot.

use super::PlayEvent;
use super::rivals::Rivals;
use super::steering::Steering;
use crate::autopilot::Autopilot;
use crate::engine::versus::MOST_SNAKES;
use crate::engine::{Cell, Direction, Game, GameEvent, Status};
use crate::link::LinkError;
use crate::profile::{Origin, Replay};
use crate::replay::{Ghost, Recording, Run, Slice, Stopwatch};

enum Driver {
    /// The second steers only where two people play.
    Human([Steering; 2]),
    Autopilot(Box<Autopilot>),
}

impl Driver {
    fn human() -> Self {
        Self::Human([0, 1].map(Steering::of))
    }
}

pub struct LiveGame {
    /// 0 until the first step.
    pub id: u64,
    /// How far it had got when this tab last saved or restored it.
    pub saved_moves: u32,
    /// Its code then, if it was left waiting.
    pub waits_as: Option<String>,
    pub origin: Origin,
    pub run: Run,
    pub ghost: Option<Ghost>,
    /// While it loads: the saved game, which `run` has yet to catch up with.
    backlog: Option<Recording>,
    driver: Driver,
    rivals: Option<Rivals>,
    stopwatch: Stopwatch,
}

/// Why a step that was due has not been made.
pub enum Held {
    /// It would be fatal, and a press may yet save the snake.
    ForGrace,
    /// The autopilot needs another slice of time.
    ForThought,
}

impl LiveGame {
    /// The ghost is the one that the origin has the code of.
    pub fn new(origin: Origin, run: Run, ghost: Option<Ghost>, stopwatch: Stopwatch) -> Self {
        let is_automatic = origin.plan.autopilot;
        Self { ghost, ..Self::at_start(origin, run, is_automatic, stopwatch) }
    }

    fn at_start(origin: Origin, run: Run, is_automatic: bool, stopwatch: Stopwatch) -> Self {
        let (game, lineup) = (run.game(), run.game().setup().lineup());
        let (driver, computers) = if is_automatic {
            (Driver::Autopilot(Box::new(Autopilot::new(game))), 1..lineup.count())
        } else {
            (Driver::human(), lineup.computers())
        };
        let rivals = (!computers.is_empty()).then(|| Rivals::new(game, computers));
        Self {
            id: 0,
            waits_as: None,
            saved_moves: 0,
            origin,
            run,
            ghost: None,
            backlog: None,
            driver,
            rivals,
            stopwatch,
        }
    }

    /// It stands at its start until it is loaded.
    pub fn restore(
        origin: Origin,
        replay: &Replay,
        stopwatch: Stopwatch,
    ) -> Result<Self, LinkError> {
        let recording: Recording = replay.code.parse()?;
        recording.setup().check_limits()?;
        let mut run = Run::at_start_of(&recording);
        run.undone = replay.undone;
        Ok(Self {
            id: replay.id,
            saved_moves: replay.moves(),
            waits_as: (!replay.has_ended()).then(|| replay.code.clone()),
            // The game is worth having even without it.
            ghost: origin
                .ghost
                .as_ref()
                .and_then(|code| Ghost::new(code.parse().ok()?, stopwatch).ok()),
            backlog: Some(recording),
            ..Self::at_start(origin, run, false, stopwatch)
        })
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

    pub const fn is_human(&self) -> bool {
        matches!(self.driver, Driver::Human(_))
    }

    pub fn planned_path(&self) -> Vec<Cell> {
        match &self.driver {
            Driver::Autopilot(autopilot) => autopilot.plan(self.game()),
            Driver::Human(_) => Vec::new(),
        }
    }

    /// Gives people the controls.
    pub fn hand_over(&mut self) {
        if !self.is_human() {
            self.driver = Driver::human();
            self.rivals.iter_mut().for_each(|rivals| rivals.leave_to_people(self.run.game()));
        }
    }

    /// Says whether a step must be made at once.
    pub fn press(&mut self, person: usize, turn: Direction) -> bool {
        match &mut self.driver {
            Driver::Human(people) => people[person].press(turn, self.run.game()),
            Driver::Autopilot(_) => false,
        }
    }

    pub fn forget_presses(&mut self) {
        (0..2).for_each(|person| self.forget_presses_of(person));
    }

    pub fn forget_presses_of(&mut self, person: usize) {
        if let Driver::Human(people) = &mut self.driver {
            people[person] = Steering::of(person);
        }
    }

    pub fn has_thinking_to_do(&self) -> bool {
        self.rivals.as_ref().is_some_and(|rivals| rivals.undecided(self.game()).next().is_some())
    }

    /// Lets one rival choose its next turn.
    pub fn think(&mut self) {
        if let Some(rivals) = &mut self.rivals {
            rivals.think(self.run.game());
        }
    }

    fn next_turns(&mut self) -> Option<[Option<Direction>; MOST_SNAKES]> {
        let game = self.run.game();
        let mut turns =
            self.rivals.as_mut().map(|rivals| rivals.take_turns(game)).unwrap_or_default();
        match &mut self.driver {
            Driver::Autopilot(autopilot) => turns[0] = Some(autopilot.steer(game)),
            Driver::Human([only, _]) if game.versus().is_none() => {
                turns[0] = Some(only.next(game)?)
            }
            Driver::Human(people) => {
                for person in game.setup().lineup().people() {
                    turns[person] = people[person].next_in_match();
                }
            }
        }
        Some(turns)
    }

    /// Makes up to so many steps, as time allows, and returns what the last did.
    pub fn advance(&mut self, steps: u32) -> Result<Vec<GameEvent>, Held> {
        let (mut events, slice) = (Err(Held::ForThought), Slice::long(self.stopwatch));
        // Rivals take far longer over a step than the autopilot, too long for many in one frame.
        for _ in 0..if self.rivals.is_some() { 1 } else { steps } {
            if let Driver::Autopilot(autopilot) = &mut self.driver
                && !autopilot.think(self.run.game(), &|| slice.is_late())
            {
                break;
            }
            let turns = self.next_turns().ok_or(Held::ForGrace)?;
            events = Ok(self.run.advance(&turns).to_vec());
            if self.game().status() != Status::Playing || slice.is_late() {
                break;
            }
        }
        let events = events?;
        if events.contains(&GameEvent::Reversed) || events.contains(&GameEvent::NextRound) {
            // They were meant for the other end, or the last round.
            self.forget_presses();
        }
        Ok(events)
    }

    /// Brings the ghost level in time. Says whether more is now known of how its run turns out.
    pub fn move_ghost(&mut self) -> bool {
        self.ghost.as_mut().is_some_and(|ghost| ghost.keep_up_with(self.run.game()))
    }
}
