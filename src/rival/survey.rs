//! What a position is worth to the snake that searches.
//!
//! It and the others flood the board a step at a time, while tails leave their cells. Each side
//! holds the ground and the food that it reaches first.

use super::position::{Body, HORIZON, Position};
use crate::engine::CellSet;

/// For each cell that a side reaches first.
const GROUND: i32 = 7;
/// More cells than these are worth no more, or a large board's ground would outweigh its food.
const GROUND_ENOUGH: i32 = 121;
/// For each food that it does, less so much for each step of the way.
const FOOD: i32 = 150;
const FOOD_PER_STEP: i32 = 10;
/// For each step that is left of an errand.
const ERRAND_PER_STEP: i32 = 30;
/// For being the longer by each count of cells, and then for each cell beyond those.
const LEAD: [i32; 5] = [0, 800, 1320, 1760, 2120];
const FURTHER_LEAD: i32 = 200;
/// For having less room than it takes to wait for a way out.
const TRAPPED: i32 = 3000;

/// On a small board, a side with one part in so many is not trapped.
const BOARDS_PER_ROOM: i32 = 5;

struct Flood {
    held: CellSet,
    reach: CellSet,
    cells: i32,
    worth: i32,
    is_trapped: bool,
}

impl Flood {
    fn from(bodies: &[Body]) -> Self {
        let held: CellSet = bodies.iter().map(Body::head).collect();
        Self { reach: held, held, cells: 0, worth: 0, is_trapped: false }
    }
}

/// The worth, and the work that it took to find.
pub fn survey(position: &Position) -> (i32, u32) {
    let Position { ground, bodies, foods, .. } = position;
    let (own, others) = bodies.split_at(1);
    let longest_other = others.iter().map(Body::length).max().unwrap_or(0);
    let lead = own[0].length() as i32 - longest_other as i32;
    let mut floods = [Flood::from(own), Flood::from(others)];
    let (mut free, mut work) = (position.free, 0);
    let room_enough = HORIZON.min(i32::from(ground.size.area()) / BOARDS_PER_ROOM);
    for step in 1..=HORIZON {
        for cell in bodies.iter().filter_map(|body| body.cells().get(step as usize - 1)) {
            free.add(*cell);
        }
        floods.iter_mut().for_each(|flood| ground.spread(&flood.held, &mut flood.reach));
        let cells_before = floods[0].cells + floods[1].cells;
        for y in 0..usize::from(ground.size.rows) {
            let [ours, theirs] = [0, 1].map(|side| floods[side].reach.0[y] & free.0[y]);
            free.0[y] &= !(ours | theirs);
            // A cell that both reach at once goes to the longer.
            let won = [
                if lead > 0 { ours } else { ours & !theirs },
                if lead < 0 { theirs } else { theirs & !ours },
            ];
            for (flood, won) in floods.iter_mut().zip(won).filter(|&(_, won)| won != 0) {
                flood.held.0[y] |= won;
                flood.cells += won.count_ones() as i32;
                if won & foods.0[y] != 0 {
                    flood.worth += (won & foods.0[y]).count_ones() as i32 * food_worth(step);
                }
            }
        }
        work += ground.cost();
        for flood in floods
            .iter_mut()
            .filter(|flood| flood.cells < step.min(room_enough) && !flood.is_trapped)
        {
            (flood.is_trapped, flood.worth) = (true, -TRAPPED + GROUND * step);
            flood.held.0.fill(0);
        }
        let is_settled = floods.iter().all(|flood| flood.is_trapped || flood.cells >= room_enough);
        if is_settled && floods[0].cells + floods[1].cells - cells_before <= bodies.len() as i32 {
            break;
        }
    }
    let [ours, theirs] = floods.map(|flood| flood.worth + GROUND * flood.cells.min(GROUND_ENOUGH));
    let errand = position.errand.as_ref().filter(|it| !own[0].has_been_on(it.to));
    let steps = errand.and_then(|it| it.steps[ground.size.index(own[0].head())]);
    let hunger = ERRAND_PER_STEP * i32::from(steps.unwrap_or(0));
    (ours - theirs / others.len().max(1) as i32 + lead_worth(lead) - hunger, work)
}

fn food_worth(steps: i32) -> i32 {
    (FOOD - FOOD_PER_STEP * steps).max(HORIZON - steps)
}

fn lead_worth(lead: i32) -> i32 {
    let counted = lead.abs().min(LEAD.len() as i32 - 1);
    lead.signum() * (LEAD[counted as usize] + FURTHER_LEAD * (lead.abs() - counted))
}
