//! Nothing kills: a blocked snake waits, and a boxed-in one sheds its tail.

use super::{Family, Mode, Rules, Twist, Values};
use crate::engine::{Demo, GameState};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "peaceful",
    id: 13,
    label: Text::Peaceful,
    line: Some(Text::PeacefulLine),
    family: Family::Comfort,
    values: Values::Switch,
    pieces: &[],
    modes: &[Mode {
        id: "peaceful",
        name: Text::Peaceful,
        line: Text::PeacefulLine,
        query: "size=15&speed=gentle&peaceful=on",
        picture: Demo { query: "size=6&length=14", seed: 35, moves: "dlldrrrruuuulll" },
    }],
    rules: |_| Box::new(Peaceful),
};

#[derive(Clone, Debug)]
struct Peaceful;

impl Rules for Peaceful {
    fn leaves_moves_alone(&self) -> bool {
        true
    }

    fn forgives(&self) -> bool {
        true
    }

    /// Sheds within the step that closed the box. Blocked moves then change nothing at all, so
    /// recordings can leave them out.
    fn after_food(&mut self, game: &mut GameState) {
        let length = game.scene.snake().length();
        while game.has_just_moved() && game.scene.is_boxed_in(0) && game.scene.snake().length() > 1
        {
            game.shed(0);
        }
        if game.scene.snake().length() < length {
            game.serve_food();
        }
    }
}
