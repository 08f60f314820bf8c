//! What each character wants. This is all that tells them apart.

use super::Character;
use super::outlook::{Outlook, bearing};
use crate::engine::{Cell, Snake};

/// So many scraps together are a feast.
const FEAST: usize = 5;
/// Aims keep so far off the edge, so that nobody is driven into a corner.
const MARGIN: u8 = 4;

#[derive(Clone, Copy)]
pub struct Aim {
    pub goal: Cell,
    /// Whether it is worth a boost.
    pub is_urgent: bool,
}

const fn stroll(goal: Cell) -> Aim {
    Aim { goal, is_urgent: false }
}

pub fn aim(it: &Outlook<'_>) -> Aim {
    let is_idle = it.mood("idle", 10).below(100) < it.talent.idleness;
    let aim = match it.character {
        Character::Timid => flight(it, 7).or_else(|| quiet_meal(it).filter(|_| !is_idle)),
        Character::Cruiser => cruise(it, is_idle),
        _ if is_idle => None,
        // It has a place to lose.
        Character::AllRounder if it.scene.place_of(it.number) <= 3 => {
            flight(it, 4).or_else(|| quiet_meal(it)).or_else(|| meal(it))
        }
        Character::AllRounder => feast(it, 14).or_else(|| ambush(it, 5, 25)).or_else(|| meal(it)),
        Character::Hunter => feast(it, 5).or_else(|| hunt(it)).or_else(|| meal(it)),
        Character::Greedy => snatch(it),
        Character::Scavenger => feast(it, 22).or_else(|| shadow(it)).or_else(|| meal(it)),
    };
    aim.unwrap_or_else(|| stroll(waypoint(it)))
}

/// The nearest food that no other head is nearer to.
fn meal(it: &Outlook<'_>) -> Option<Aim> {
    let unclaimed = it.foods().filter(|&food| it.head.distance(food) < it.nearest_head(food));
    unclaimed.min_by_key(|&food| it.moves_to(food)).map(stroll)
}

/// The nearest food, whoever else wants it. It boosts at any that lies in a straight line.
fn snatch(it: &Outlook<'_>) -> Option<Aim> {
    let goal = it.foods().min_by_key(|&food| it.moves_to(food))?;
    Some(Aim { goal, is_urgent: matches!(bearing(it.own, goal), (1..=3, 0)) })
}

fn quiet_meal(it: &Outlook<'_>) -> Option<Aim> {
    let quiet = it.foods().filter(|&food| it.nearest_head(food) > 5);
    quiet.min_by_key(|&food| it.moves_to(food)).map(stroll)
}

/// Away from the nearest head, if that is so near.
fn flight(it: &Outlook<'_>, too_near: u8) -> Option<Aim> {
    let heads = it.neighbours.iter().map(|other| other.head().cell);
    let threat = heads.min_by_key(|head| head.distance(it.head))?;
    let ((right, down), distance) = (threat.offset_to(it.head), threat.distance(it.head));
    let goal = it.off((right * 6, down * 6), MARGIN);
    (distance <= too_near && goal.distance(it.head) > 2)
        .then_some(Aim { goal, is_urgent: distance <= too_near / 2 })
}

/// The nearest end of a row of scraps. The small map shows those from afar.
fn feast(it: &Outlook<'_>, reach: u8) -> Option<Aim> {
    let scraps = it.arena.scraps().map(|scrap| scrap.cell);
    let near: Vec<Cell> = scraps.filter(|cell| cell.distance(it.head) <= reach + 4).collect();
    let is_rich =
        |cell: &Cell| near.iter().filter(|it| it.distance(*cell) <= 4).nth(FEAST - 1).is_some();
    let reachable = near.iter().copied().filter(|cell| cell.distance(it.head) <= reach);
    let goal = reachable.filter(is_rich).min_by_key(|&cell| it.moves_to(cell))?;
    Some(Aim { goal, is_urgent: it.head.distance(goal) <= 10 })
}

/// A cell before the longest snake in sight that a boost would reach first.
fn ambush(it: &Outlook<'_>, most_ahead: u8, shortest_prey: usize) -> Option<Aim> {
    let cut = |prey: &Snake| {
        let lane = it.scene.board.line(prey.head().cell, prey.heading).skip(1);
        let mut open = (1..=most_ahead).zip(lane).take_while(|&(_, cell)| !it.scene.covers(cell));
        let (_, aside) = bearing(prey, it.head);
        let (ahead, goal) =
            open.find(|&(ahead, cell)| aside > 0 && it.moves_to(cell) < 2 * ahead)?;
        Some((prey.length(), Aim { goal, is_urgent: it.moves_to(goal) >= ahead }))
    };
    let preys = it.neighbours.iter().copied().filter(|prey| prey.length() >= shortest_prey);
    preys.filter_map(cut).max_by_key(|&(length, _)| length).map(|(_, aim)| aim)
}

/// It stops to eat when it is too short to block anyone.
fn hunt(it: &Outlook<'_>) -> Option<Aim> {
    ambush(it, 7, 8).filter(|_| it.own.length() >= 6)
}

/// Behind the longest snake about, with a bite of what lies by the way.
fn shadow(it: &Outlook<'_>) -> Option<Aim> {
    let others =
        it.scene.living().filter(|&(number, _)| number != it.number).map(|(_, other)| other);
    let near = others.filter(|other| {
        other.tail().cell.distance(it.head) <= 16 && other.length() > it.own.length()
    });
    let tail = near.max_by_key(|other| other.length())?.tail().cell;
    let snack = meal(it).filter(|meal| meal.goal.distance(it.head) <= 3);
    snack.or((tail.distance(it.head) > 2).then_some(stroll(tail)))
}

/// Straight on, and aside only for food that is almost in its lane.
fn cruise(it: &Outlook<'_>, is_idle: bool) -> Option<Aim> {
    let is_on_the_way = |&food: &Cell| matches!(bearing(it.own, food), (0.., 0..=2)) && !is_idle;
    let food = it.foods().filter(is_on_the_way).min_by_key(|&food| it.moves_to(food));
    let (right, down) = it.own.heading.offset();
    let far = it.off((i16::from(right) * 9, i16::from(down) * 9), MARGIN);
    food.or(Some(far).filter(|&far| bearing(it.own, far).0 > 0)).map(stroll)
}

/// Somewhere else, for when there is nothing to do.
fn waypoint(it: &Outlook<'_>) -> Cell {
    let (size, mut mood) = (it.scene.board.size(), it.mood("waypoint", 24));
    let places = std::iter::repeat_with(|| size.cell(mood.below(size.area()))).take(8);
    let inside = |cell| it.off(it.head.offset_to(cell), MARGIN);
    places.map(inside).find(|cell| cell.distance(it.head) > 4).unwrap_or(size.opposite(it.head))
}
