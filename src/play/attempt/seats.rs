//! Who steers each snake. A seat has its snake's number.

use super::computer::Computer;
use super::steering::Steering;
use crate::autopilot::Autopilot;
use crate::engine::versus::{Skill, Turns};
use crate::engine::{Cell, Direction, Game};
use crate::rival::arena::Contender;
use crate::rival::{Boss, BossRival, Rival};

/// Who has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person,
    Rival,
    Autopilot,
    Recording,
}

#[derive(Clone)]
enum Seat {
    Person(Steering),
    /// It thinks between steps, so that a step has only to look its turn up. No press can change
    /// that turn, since all snakes move at once.
    Rival {
        rival: Box<dyn Computer>,
        turn: Option<Direction>,
    },
    /// The arena's are quick enough to be asked at the step.
    Contender(Box<dyn Computer>),
    Autopilot(Box<dyn Computer>),
}

#[derive(Clone)]
pub struct Seats(Vec<Seat>);

impl Seats {
    /// People come first, as the game's setup has them.
    pub fn of_people(game: &Game) -> Self {
        Self(game.setup().lineup().people().map(|_| Seat::Person(Steering::default())).collect())
    }

    pub fn add_boss(&mut self, game: &Game, boss: Boss) {
        self.0.push(Seat::Rival { rival: Box::new(BossRival::new(game, boss)), turn: None });
    }

    /// They take the seats that are left.
    pub fn add_rivals(&mut self, game: &Game) {
        let lineup = game.setup().lineup();
        let rival = || Seat::Rival { rival: Box::new(Rival::new(game, lineup.skill)), turn: None };
        self.0.resize_with(lineup.count(), rival);
    }

    pub fn add_contenders(&mut self, game: &Game) {
        let lineup = game.setup().lineup();
        self.0.resize(lineup.count(), Seat::Contender(Box::new(Contender(lineup.skill))));
    }

    /// The autopilot has the first, and other computers have the rest.
    pub fn without_people(game: &Game) -> Self {
        if game.arena().is_some() {
            let mut seats = Self(vec![Seat::Autopilot(Box::new(Contender(Skill::Expert)))]);
            seats.add_contenders(game);
            return seats;
        }
        let mut seats = Self(vec![Seat::Autopilot(Box::new(Autopilot::new(game)))]);
        seats.add_rivals(game);
        seats
    }

    pub fn player(&self, seat: usize) -> Option<Player> {
        Some(match self.0.get(seat)? {
            Seat::Person(_) => Player::Person,
            Seat::Rival { .. } | Seat::Contender(_) => Player::Rival,
            Seat::Autopilot(_) => Player::Autopilot,
        })
    }

    pub fn has_people(&self) -> bool {
        self.0.iter().any(|seat| matches!(seat, Seat::Person(_)))
    }

    pub fn steering(&mut self, seat: usize) -> Option<&mut Steering> {
        if let Seat::Person(steering) = self.0.get_mut(seat)? { Some(steering) } else { None }
    }

    /// The way that the autopilot means to go, if it has a seat.
    pub fn planned_path(&self, game: &Game) -> Vec<Cell> {
        if let Some(Seat::Autopilot(it)) = self.0.first() { it.path(game) } else { Vec::new() }
    }

    pub fn forget_presses(&mut self) {
        for seat in &mut self.0 {
            if let Seat::Person(steering) = seat {
                steering.clear();
            }
        }
    }

    /// A rival that has yet to choose its next turn.
    pub fn undecided(&self, game: &Game) -> Option<usize> {
        let is_undecided =
            |&seat: &usize| matches!(self.0.get(seat), Some(Seat::Rival { turn: None, .. }));
        let seat = game.scene().living().map(|(seat, _)| seat).find(is_undecided);
        seat.filter(|_| game.round_result().is_none())
    }

    /// Lets one rival choose, and says whether any had to.
    pub fn think(&mut self, game: &Game) -> bool {
        let Some(seat) = self.undecided(game) else { return false };
        if let Seat::Rival { rival, turn } = &mut self.0[seat] {
            *turn = rival.turn(game, seat);
        }
        true
    }

    /// Lets the autopilot search until it is late, and says whether it has its turn.
    pub fn search(&mut self, game: &Game, is_late: &dyn Fn() -> bool) -> bool {
        self.0.iter_mut().all(|seat| match seat {
            Seat::Autopilot(autopilot) => autopilot.search(game, is_late),
            Seat::Person(_) | Seat::Rival { .. } | Seat::Contender(_) => true,
        })
    }

    pub fn take_turns(&mut self, game: &Game) -> Turns {
        while self.think(game) {}
        std::array::from_fn(|seat| self.take_turn(seat, game))
    }

    /// A rival must have thought first.
    pub fn take_turn(&mut self, seat: usize, game: &Game) -> Option<Direction> {
        match self.0.get_mut(seat)? {
            Seat::Person(steering) => steering.next_turn(),
            Seat::Rival { turn, .. } => turn.take(),
            Seat::Contender(computer) | Seat::Autopilot(computer) => computer.turn(game, seat),
        }
    }
}
