//! Alpha-beta search, a step deeper each time until its work is spent.
//!
//! Snakes move at once, so it supposes the worst: that the nearest other snake knows its move.

use super::position::{Landings, Position};
use super::survey::survey;
use crate::engine::versus::MOST_SNAKES;
use crate::engine::{Cell, Direction};

/// In rows flooded. This takes under a millisecond natively, on any board.
pub const EXPERT_WORK: u32 = 50_000;
/// For a hard rival. One step is too few to see where a twist leads, and this is about two.
pub const WORK_AMONG_TWISTS: u32 = 2_500;
const WORK_OF_A_STEP: u32 = 12;
const DEEPEST: i32 = 24;

const WIN: i32 = 1_000_000;
/// Both die, which suits only a snake that is trapped or far behind.
const DRAW: i32 = -2000;
/// For a cell that a third snake, no shorter, could enter too.
const RISK: i32 = 2500;
/// For each step sooner that a food is eaten. Without it, a meal can be put off for ever.
const HASTE: i32 = 20;

struct Search {
    work_done: u32,
    work_allowed: u32,
    /// The direction that was last best from each cell, for it and for its enemy. It is tried first.
    favourites: Vec<[u8; 2]>,
}

/// It looks one step ahead even with no work to spend. `None` if every move is sure to kill.
pub fn best_turn(
    mut position: Position,
    mut moves: Vec<(Direction, Cell)>,
    work: u32,
) -> Option<Direction> {
    let favourites = vec![[0; 2]; position.ground.size.area().into()];
    let mut search = Search { work_done: 0, work_allowed: u32::MAX, favourites };
    let deepest = if moves.len() > 1 && position.bodies.len() > 1 { DEEPEST } else { 0 };
    for depth in 1..=deepest {
        let Some((best, worth)) = search.best_of(&mut position, &moves, depth) else { break };
        // Against the best replies all is lost, so the move that held out longest stands.
        if worth < -WIN / 2 && depth > 1 {
            break;
        }
        // The best so far goes first, which lets the next pass cut off the most.
        moves[..=best].rotate_right(1);
        search.work_allowed = if worth > WIN / 2 { 0 } else { work };
    }
    moves.first().map(|&(turn, _)| turn)
}

impl Search {
    /// The place and the worth of the best of those that there was work for.
    fn best_of(
        &mut self,
        position: &mut Position,
        moves: &[(Direction, Cell)],
        depth: i32,
    ) -> Option<(usize, i32)> {
        let mut best = None;
        for (place, &(_, cell)) in moves.iter().enumerate() {
            let risk = RISK * i32::from(is_risky(position, cell));
            let floor = best.map_or(-2 * WIN, |(_, worth)| worth) + risk;
            let Some(worth) = self.reply(position, cell, depth, floor, 2 * WIN) else {
                // Not all were tried, so it cannot be said that all is lost.
                return best.filter(|&(_, worth)| worth > -WIN / 2);
            };
            if worth > floor {
                best = Some((place, worth - risk));
            }
        }
        best
    }

    /// The worth of a position, or any bound on it beyond these two. `None` once the work is spent.
    fn choose(
        &mut self,
        position: &mut Position,
        depth: i32,
        mut floor: i32,
        ceiling: i32,
    ) -> Option<i32> {
        if depth == 0 {
            let (worth, work) = survey(position);
            self.work_done += work;
            return Some(worth);
        }
        let mut best = -WIN - depth;
        for (way, cell) in self.options(position, 0) {
            let worth = self.reply(position, cell, depth, floor, ceiling)?;
            if worth > floor {
                *self.favourite(position, 0) = way;
            }
            best = best.max(worth);
            floor = floor.max(best);
            if floor >= ceiling {
                break;
            }
        }
        Some(best)
    }

    /// The same, once the snake that searches has chosen this cell.
    fn reply(
        &mut self,
        position: &mut Position,
        cell: Cell,
        depth: i32,
        floor: i32,
        mut ceiling: i32,
    ) -> Option<i32> {
        self.work_done += WORK_OF_A_STEP;
        if self.work_done > self.work_allowed {
            return None;
        }
        let mut replies = self.options(position, 1).map(|(way, cell)| (way, Some(cell))).peekable();
        let crash = replies.peek().is_none().then_some((0, None));
        let mut worst = 2 * WIN;
        for (way, reply) in replies.chain(crash) {
            let landings = with_bystanders(position, cell, reply);
            let is_duel = position.bodies.len() == 2;
            worst = worst.min(match (position.kills(0, &landings), position.kills(1, &landings)) {
                (true, true) if is_duel => DRAW,
                (true, _) => -WIN - depth,
                (false, true) if is_duel => WIN + depth,
                (false, other_dies) => {
                    // Among several, the game goes on, with the dead one's body left in the way.
                    let mut landings = landings;
                    landings[1].take_if(|_| other_dies);
                    let eats =
                        |snake: usize| landings[snake].is_some_and(|it| position.foods.has(it));
                    let haste = HASTE * depth * (i32::from(eats(0)) - i32::from(eats(1)));
                    let (floor, ceiling) = (floor - haste, ceiling - haste);
                    haste
                        + position
                            .after(&landings, |next| self.choose(next, depth - 1, floor, ceiling))?
                }
            });
            if worst < ceiling {
                (ceiling, *self.favourite(position, 1)) = (worst, way);
            }
            if floor >= ceiling {
                break;
            }
        }
        Some(worst)
    }

    fn favourite(&mut self, position: &Position, snake: usize) -> &mut u8 {
        &mut self.favourites[position.ground.size.index(position.bodies[snake].head())][snake]
    }

    fn options(
        &mut self,
        position: &Position,
        snake: usize,
    ) -> impl Iterator<Item = (u8, Cell)> + use<> {
        let (first, cells) = (*self.favourite(position, snake), position.options(snake));
        (first..first + 4).filter_map(move |way| Some((way % 4, cells[usize::from(way % 4)]?)))
    }
}

/// Any further snakes take the first cell that is free.
fn with_bystanders(position: &Position, own: Cell, reply: Option<Cell>) -> Landings {
    let mut landings = [None; MOST_SNAKES];
    (landings[0], landings[1]) = (Some(own), reply);
    for snake in 2..position.bodies.len() {
        let mut options = position.options(snake).into_iter().flatten();
        landings[snake] =
            options.find(|&cell| position.free.has(cell) && !landings.contains(&Some(cell)));
    }
    landings
}

fn is_risky(position: &Position, cell: Cell) -> bool {
    let Position { bodies, .. } = position;
    (2..bodies.len()).any(|snake| {
        bodies[snake].length() >= bodies[0].length()
            && position.options(snake).contains(&Some(cell))
    })
}
