//! The daily challenge. A date must give the same game for ever, so these lists and the order of
//! the draws are frozen; new twists may join only from some future date on.

use time::Date;

use super::Plan;
use crate::engine::twists::maze::{self, Maze};
use crate::engine::twists::{TwistSet, bonus, foods, portals, rocks};
use crate::engine::{Params, Random, Size, Speed};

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
        let walls = !one_in(3);
        let twists = TwistSet::NONE
            .with(&foods::TWIST, foods)
            .with(&maze::TWIST, if one_in(2) { maze as u8 } else { 0 })
            .with(&bonus::TWIST, one_in(2).into())
            .with(&portals::TWIST, one_in(3).into())
            .with(&rocks::TWIST, one_in(4).into());
        let params = Params { size, speed, walls, twists, ..Params::default() };
        Self { params, seed: Some(seed), daily: Some(date), ..Self::default() }
    }
}
