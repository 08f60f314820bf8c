//! Playing the moves of a picture.

use super::{Demo, Direction, Game};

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
