//! A few moves of a real game, which the menu shows as a picture.

use super::{Direction, Game};

#[derive(Clone, Copy)]
pub struct Demo {
    /// The setup, as a link would ask for it.
    pub query: &'static str,
    pub seed: u64,
    /// A letter a step: `u`, `r`, `d` or `l`. A second snake makes the opposite turns.
    pub moves: &'static str,
}

impl Demo {
    pub fn game(self) -> Game {
        let mut game = Game::new(self.query.parse().unwrap_or_default(), self.seed);
        for letter in self.moves.chars() {
            let turn = Direction::ALL.into_iter().find(|way| way.name().starts_with(letter));
            game.step_all(&[turn, turn.map(Direction::opposite)]);
        }
        game
    }
}
