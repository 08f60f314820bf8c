//! Which food to make for, where a search cannot tell: it is far off, or a twist is in the way.
//!
//! A round on a large board is mostly won on length, so this matters more than the next few steps.

use super::options::goals;
use super::position::{Errand, HORIZON};
use crate::engine::versus::Skill;
use crate::engine::{Cell, Game};

/// In columns plus rows. On a larger board it always has an errand.
const WIDEST_IN_VIEW: u8 = 40;

/// A hard rival leaves a food that another is so many times nearer to.
const PLAINLY_NEARER: i32 = 4;

/// What an expert counts against a food, for each step: to it, if it is not the other's aim and if it is;
const WAY: i32 = 10;
const WAY_TO_THEIRS: i32 = 4;
/// from it to the middle, which is nearest to whatever comes next, and to another food;
const OFF_CENTRE: i32 = 7;
const ONWARD: i32 = 4;
/// and that it leads the race by, since a safe one can wait.
const SLACK: i32 = 4;
/// What it counts for a food, for each step that the other then has to go further.
const DENIAL: i32 = 5;
/// The steps that it adds to an onward way which the other could win.
const CONTESTED: i32 = 10;

/// The steps to a food, for the snake and for the nearest other.
#[derive(Clone, Copy)]
struct Race {
    food: Cell,
    own: i32,
    other: i32,
}

pub fn errand(game: &Game, snake: usize, skill: Skill) -> Option<Errand> {
    let scene = game.scene();
    let (size, head) = (scene.board.size(), scene.snakes[snake].head().cell);
    let is_near = |food: Cell| i32::from(food.distance(head)) < HORIZON;
    // A flood knows nothing of keys or armour, and would have it keep to the middle instead.
    let is_plain = game.setup().params().twists.leave_moves_alone();
    if is_plain && size.cols + size.rows <= WIDEST_IN_VIEW && goals(scene).any(is_near) {
        return None;
    }
    let steps_from = |cell| scene.board.distances(cell, &|_| false);
    let own = steps_from(head);
    let others: Vec<_> = scene.heads().filter(|&it| it != head).map(steps_from).collect();
    let race = |food| {
        let other = others.iter().filter_map(|steps| steps[size.index(food)]).min();
        let other = other.unwrap_or(size.area()).into();
        Some(Race { food, own: own[size.index(food)]?.into(), other })
    };
    let races: Vec<Race> = goals(scene).filter_map(race).collect();
    let to = if skill == Skill::Expert {
        let middle = Cell { x: size.cols / 2, y: size.rows / 2 };
        let length = scene.snakes[snake].length();
        let wins_ties = scene.living().all(|(other, it)| other == snake || it.length() < length);
        // With nothing to be won, it waits in the middle.
        best_food(&races, middle, wins_ties).unwrap_or(middle)
    } else {
        races.iter().min_by_key(|race| (PLAINLY_NEARER * race.other < race.own, race.own))?.food
    };
    Some(Errand { to, steps: steps_from(to) })
}

/// It supposes that the other goes for its nearest.
fn best_food(races: &[Race], middle: Cell, wins_ties: bool) -> Option<Cell> {
    let theirs = races.iter().min_by_key(|race| race.other)?;
    let between = |one: &Race, other: &Race| i32::from(one.food.distance(other.food));
    let can_be_won = |race: &&Race| {
        let their_steps = theirs.other + between(theirs, race);
        race.own < their_steps || race.own == their_steps && (wins_ties || race.food != theirs.food)
    };
    let cost = |race: &&Race| {
        let rest = || races.iter().filter(|next| next.food != race.food);
        let onward = |next: &Race| {
            between(race, next) + CONTESTED * i32::from(next.other < race.own + between(race, next))
        };
        let way = if race.food == theirs.food {
            let their_next = rest().map(|next| next.other).min().unwrap_or(race.other);
            WAY_TO_THEIRS * race.own - DENIAL * (their_next - race.other)
        } else {
            WAY * race.own
        };
        way + OFF_CENTRE * i32::from(race.food.distance(middle))
            + ONWARD * rest().map(onward).min().unwrap_or(0)
            + SLACK * (race.other - race.own)
    };
    races.iter().filter(can_be_won).min_by_key(cost).map(|race| race.food)
}
