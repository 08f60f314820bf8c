//! A seat knows its computer player only by this trait, so a first game loads none of their code.

use dyn_clone::DynClone;

use crate::autopilot::Autopilot;
use crate::engine::{Cell, Direction, Game};
use crate::rival::arena::Contender;
use crate::rival::{BossRival, Rival};

pub trait Computer: DynClone {
    fn turn(&mut self, game: &Game, seat: usize) -> Option<Direction>;

    /// Works towards that turn until it is late, and says whether it has it.
    fn search(&mut self, _game: &Game, _is_late: &dyn Fn() -> bool) -> bool {
        true
    }

    /// The way that it means to go, if it plans so far.
    fn path(&self, _game: &Game) -> Vec<Cell> {
        Vec::new()
    }
}

dyn_clone::clone_trait_object!(Computer);

impl Computer for Rival {
    fn turn(&mut self, game: &Game, seat: usize) -> Option<Direction> {
        Some(self.steer(game, seat))
    }
}

impl Computer for BossRival {
    fn turn(&mut self, game: &Game, _seat: usize) -> Option<Direction> {
        Some(self.steer(game))
    }
}

impl Computer for Contender {
    fn turn(&mut self, game: &Game, seat: usize) -> Option<Direction> {
        self.steer(game, seat)
    }
}

impl Computer for Autopilot {
    fn turn(&mut self, game: &Game, _seat: usize) -> Option<Direction> {
        Some(self.steer(game))
    }

    fn search(&mut self, game: &Game, is_late: &dyn Fn() -> bool) -> bool {
        self.think(game, is_late)
    }

    fn path(&self, game: &Game) -> Vec<Cell> {
        self.plan(game)
    }
}
