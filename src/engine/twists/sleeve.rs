//! A wall runs along both sides of the body, so the snake cannot lie against itself.

use super::{Family, Mode, Rules, SHORT_START, Twist, Values};
use crate::engine::{Cell, Demo, Movement, Scene};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "sleeve",
    id: 34,
    label: Text::Sleeve,
    line: Some(Text::SleeveLine),
    family: Family::Snake,
    values: Values::Switch,
    pieces: &[],
    modes: &[Mode {
        id: "sleeve",
        name: Text::Sleeve,
        line: Text::SleeveLine,
        query: "size=17&speed=gentle&length=6&sleeve=on",
        picture: Demo { query: "size=8&length=10&sleeve=on", seed: 18, moves: "uuulll" },
    }],
    rules: |_| Box::new(Sleeve),
};

#[derive(Clone, Debug)]
struct Sleeve;

impl Movement for Sleeve {
    /// The ends have none, and nor has any part that can be crossed.
    fn walled_off_by(&self, scene: &Scene, cell: Cell) -> Option<usize> {
        let wearer = |beside: Cell| {
            let snake = scene.snakes.iter().position(|snake| snake.bars(beside, false))?;
            let is_bare = scene.has_head_on(beside) || scene.movement.lets_cross(scene, beside);
            (!is_bare).then_some(snake)
        };
        scene.board.neighbours(cell).find_map(wearer).filter(|_| !scene.covers(cell))
    }
}

impl Rules for Sleeve {
    fn movement(&self) -> Option<&'static dyn Movement> {
        Some(&Self)
    }

    fn longest_start(&self) -> u16 {
        SHORT_START
    }

    /// With a lane between each two stretches, no snake could cover much more than half.
    fn quarters_to_win(&self) -> usize {
        1
    }
}
