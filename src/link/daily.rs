//! The daily challenge. A date must give the same game for ever, so these lists and the order of
//! the draws are frozen; new twists may join only from some future date on.

use jiff::civil::Date;

use super::Plan;
use crate::engine::{Maze, Params, Random, Size, Speed};

const MAZES: [Maze; 7] = [
    Maze::Pillars,
    Maze::Corners,
    Maze::Windmill,
    Maze::Lanes,
    Maze::Rooms,
    Maze::Combs,
    Maze::Rings,
];

impl Plan {
    pub fn daily(date: Date) -> Self {
        let digits = date.year() as u32 * 10_000 + date.month() as u32 * 100 + date.day() as u32;
        let mut random = Random::stream(0, "daily", digits);
        let seed = random.next_u64();
        let size = Size::square(random.pick([15, 16, 18, 20]));
        let speed = random.pick([Speed::Levels, Speed::Fixed(165), Speed::Fixed(135)]);
        let maze = random.pick(MAZES);
        let foods = random.pick([1, 1, 1, 3, 5]);
        let mut one_in = |chances| random.below(chances) == 0;
        let params = Params {
            size,
            speed,
            foods,
            walls: !one_in(3),
            maze: one_in(2).then_some(maze),
            bonus: one_in(2),
            portals: one_in(3),
            rocks: one_in(4),
            ..Params::default()
        };
        Self { params, seed: Some(seed), daily: Some(date), ..Self::default() }
    }
}
