//! The computer's snakes. They think between steps, so that a step has only to look their turns up.

use std::ops::Range;

use crate::engine::versus::MOST_SNAKES;
use crate::engine::{Direction, Game};
use crate::rival::Rival;

pub struct Rivals {
    rival: Rival,
    snakes: Range<usize>,
    /// For the next step. No press can change them, since all snakes move at once.
    turns: [Option<Direction>; MOST_SNAKES],
}

impl Rivals {
    pub fn new(game: &Game, snakes: Range<usize>) -> Self {
        Self {
            rival: Rival::new(game, game.setup().lineup().skill),
            snakes,
            turns: [None; MOST_SNAKES],
        }
    }

    /// Those that have yet to choose their next turn.
    pub fn undecided(&self, game: &Game) -> impl Iterator<Item = usize> {
        let living = game.scene().living().map(|(number, _)| number);
        living.filter(|&number| {
            self.snakes.contains(&number)
                && self.turns[number].is_none()
                && game.round_result().is_none()
        })
    }

    /// Lets one of them choose, and says whether any had to.
    pub fn think(&mut self, game: &Game) -> bool {
        let Some(number) = self.undecided(game).next() else { return false };
        self.turns[number] = Some(self.rival.steer(game, number));
        true
    }

    pub fn take_turns(&mut self, game: &Game) -> [Option<Direction>; MOST_SNAKES] {
        while self.think(game) {}
        std::mem::take(&mut self.turns)
    }

    /// From now on, people steer their own.
    pub fn leave_to_people(&mut self, game: &Game) {
        self.snakes = game.setup().lineup().computers();
    }
}
