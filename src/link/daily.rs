//! The daily challenge. A date must give the same game for ever, so these lists and the order of
//! the draws are frozen; new twists may join only from some future date on.

use time::{Date, Duration};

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

/// How far from a given date a daily is looked for.
const DAYS_SEARCHED: i64 = 3650;

fn chance_of(date: Date) -> Random {
    let digits = date.year() as u32 * 10_000 + date.month() as u32 * 100 + date.day() as u32;
    Random::stream(0, "daily", digits)
}

pub fn seed(date: Date) -> u64 {
    chance_of(date).next_u64()
}

/// The date whose daily this is.
pub fn date_of(asked: &Params, asked_seed: u64, near: Date) -> Option<Date> {
    let offsets = (0..DAYS_SEARCHED).flat_map(|days| [-days, days + 1]);
    let mut dates = offsets.filter_map(|days| near.checked_add(Duration::days(days)));
    dates.find(|&date| date.year() >= 0 && seed(date) == asked_seed && params(date) == *asked)
}

pub fn params(date: Date) -> Params {
    let mut random = chance_of(date);
    // The first draw is the seed.
    random.next_u64();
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
    Params { size, speed, walls, twists, ..Params::default() }
}
