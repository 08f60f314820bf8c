//! Nothing kills: a blocked snake waits, and a boxed-in one sheds its tail.

use super::Twist;
use crate::engine::{Direction, Game, Params, Scene, Step};

#[derive(Debug)]
pub struct Peaceful;

impl Twist for Peaceful {
    fn is_on(&self, params: &Params) -> bool {
        params.peaceful
    }

    fn forgives(&self) -> bool {
        true
    }

    /// Sheds within the step that closed the box. Blocked moves then change nothing at all, so
    /// recordings can leave them out.
    fn after_move(&self, game: &mut Game, _step: &mut Step) {
        let length = game.scene.snake.length();
        while is_boxed_in(&game.scene) && game.scene.snake.length() > 1 {
            game.scene.snake.shed();
        }
        if game.scene.snake.length() < length {
            game.serve_food();
        }
    }
}

fn is_boxed_in(scene: &Scene) -> bool {
    Direction::ALL.into_iter().all(|turn| scene.landing(Some(turn)).is_err())
}
