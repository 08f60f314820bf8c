//! The scores that a daily's medals take. Friends compare them across releases, so this rule is
//! frozen with the daily. `scripts/bench dailies` shows how often the simulated person gets them.

use time::Date;

use super::{Medal, pockets};
use crate::engine::twists::maze::{self, Maze};
use crate::engine::twists::{bonus, foods, portals, rocks};
use crate::engine::{Game, Params, Setup, Speed};
use crate::link::Plan;

/// It leaves room for the other two.
const LEAST_GOLD: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Targets([u32; 3]);

impl Targets {
    pub fn of(date: Date) -> Self {
        let params = Plan::Daily(date).params();
        let maze = Maze::from_repr(params.twists.get(&maze::TWIST));
        let usual = gold(&params, maze);
        let gold = highest_score(date, usual).map_or(usual, |most| most.clamp(LEAST_GOLD, usual));
        Self([bronze(params.speed, maze).min(gold / 4), gold * 2 / 5, gold])
    }

    pub fn iter(self) -> impl Iterator<Item = (Medal, u32)> {
        Medal::ALL.into_iter().zip(self.0)
    }

    pub fn medal_for(self, score: u32) -> Option<Medal> {
        self.iter().filter(|&(_, target)| score >= target).last().map(|(medal, _)| medal)
    }
}

/// On a day whose rocks end every game within so many foods.
fn highest_score(date: Date, within: u32) -> Option<u32> {
    let (params, seed) = (Plan::Daily(date).params(), Plan::Daily(date).seed()?);
    let setup = Setup::new(params).ok().filter(|_| params.twists.has(&rocks::TWIST))?;
    let meals = pockets::last_meal(&Game::new(setup, seed), seed, within)?;
    Some(if params.twists.has(&bonus::TWIST) { meals * 3 / 2 } else { meals })
}

/// Among walls, a quick start can end a game at its first awkward food.
fn bronze(speed: Speed, maze: Option<Maze>) -> u32 {
    match (speed, maze) {
        (Speed::Levels, _) | (_, None) => 10,
        (Speed::NORMAL, Some(Maze::Combs | Maze::Rings)) => 2,
        (Speed::NORMAL, Some(Maze::Lanes | Maze::Rooms | Maze::Corners | Maze::Windmill)) => 3,
        _ => 5,
    }
}

/// A score for the ground, times a percentage for each other rule.
fn gold(params: &Params, maze: Option<Maze>) -> u32 {
    let Params { twists, speed, walls, size, .. } = *params;
    let ground: u32 = match maze {
        None if twists.has(&rocks::TWIST) || twists.has(&portals::TWIST) => 66,
        None => 48,
        Some(Maze::Pillars) => 53,
        Some(Maze::Corners) => 46,
        Some(Maze::Lanes) if size.cols == 15 => 54,
        Some(Maze::Lanes) => 41,
        Some(Maze::Windmill) => 38,
        Some(Maze::Rings) => 35,
        Some(Maze::Rooms | Maze::Combs) => 30,
    };
    let [at_ease, at_speed, without_walls] = match maze {
        None => [135, 105, 110],
        Some(Maze::Pillars | Maze::Corners) => [125, 88, 125],
        Some(_) => [125, 88, 145],
    };
    let percentages = [
        (speed == Speed::Fixed(165), at_ease),
        (speed == Speed::NORMAL, at_speed),
        (!walls, without_walls),
        (size.cols == 15, 90),
        (twists.has(&foods::TWIST), 125),
        (twists.has(&bonus::TWIST), 175),
        (twists.has(&rocks::TWIST), 67),
    ];
    let applied = percentages.into_iter().filter(|&(applies, _)| applies);
    applied.fold(ground * 100, |hundredths, (_, percent)| hundredths * percent / 100) / 100
}
