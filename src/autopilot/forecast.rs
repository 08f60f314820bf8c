//! What a route costs: its own steps, and the steps it leaves for later meals.

use super::roads::{Roads, Spot};
use super::trail::Trail;

/// Hundredths of a step.
pub type Cost = u64;

const STEP: Cost = 100;
/// A step to the next food counts for more than one, as a spot that is far then often stays far.
const NEXT_STEP: Cost = 120;
/// For the same reason, the distances to the furthest one in so many free spots count twice.
const FURTHEST_SHARE: usize = 5;
const EXPOSED_SIDE: Cost = 35;

#[derive(Clone, Debug)]
pub struct Forecast {
    queue: Vec<Spot>,
    is_seen: Vec<bool>,
}

impl Forecast {
    pub fn new(roads: &Roads) -> Self {
        // Room for every spot, the start again, and one entry that is written but not kept.
        Self { queue: vec![0; roads.area() + 2], is_seen: vec![false; roads.area()] }
    }

    /// The cost of a trail that ends in a meal, unless that is over the limit or cannot be eaten.
    pub fn cost(
        &mut self,
        roads: &Roads,
        trail: &Trail,
        limit: Cost,
        work: &mut usize,
    ) -> Option<Cost> {
        // Eating keeps the tail where it was a step earlier.
        let fed = &trail.spots()[trail.steps().checked_sub(1)?..];
        // Only the last meal may leave the snake on both cells of a shared spot.
        if fed[0] == trail.end() && fed.len() <= roads.spot_count() {
            return None;
        }
        *work += trail.steps();
        let own = STEP * trail.steps() as Cost + exposure(roads, trail);
        let free = roads.spot_count().saturating_sub(fed.len());
        let most =
            limit.checked_sub(own)?.saturating_add(1).saturating_mul(free as u64) / NEXT_STEP;
        let total = self.total_distance(roads, trail, free, most, work);
        Some(own + NEXT_STEP * total / free.max(1) as u64).filter(|&cost| cost <= limit)
    }

    /// The sum over the free spots of the steps from the meal to each, supposing that the head can
    /// wait for the tail wherever it likes. Gives up once the sum is above `most`.
    fn total_distance(
        &mut self,
        roads: &Roads,
        trail: &Trail,
        free: usize,
        most: u64,
        work: &mut usize,
    ) -> u64 {
        let (spots, opens, meal) = (trail.spots(), trail.opens(), trail.steps());
        let (queue, is_seen) = (&mut self.queue[..], &mut self.is_seen[..]);
        is_seen.fill(false);
        queue[0] = trail.end();
        let (mut index, mut end, mut unreached, mut total) = (0, 1, free, 0);
        // The next step as `opens` counts them: the meal holds the tail back by one.
        let mut step = meal;
        while unreached > 0 && total <= most {
            total += (unreached + unreached.min(free / FURTHEST_SHARE)) as u64;
            let ring_end = end;
            if step <= spots.len() {
                // The search enters the spot that the tail leaves if it has been waiting there.
                let vacated = spots[step - 1];
                queue[end] = vacated;
                end += is_seen[vacated as usize] as usize;
            }
            while index < ring_end {
                let exits = roads.exits(queue[index]);
                // Nearly all the time goes here. Branches would be too random to predict, and a
                // build for size would not inline an iterator.
                let mut side = 0;
                while side < 2 {
                    let exit = exits[side] as usize;
                    let (is_new, opens) = (!is_seen[exit], opens[exit] as usize);
                    is_seen[exit] = true;
                    queue[end] = exits[side];
                    end += (is_new & (opens <= step)) as usize;
                    unreached -= (is_new & (opens < meal)) as usize;
                    side += 1;
                }
                index += 1;
            }
            step += 1;
        }
        *work += index + step - meal;
        total
    }
}

/// The cost of the route's sides that face free spots, and less for those that face the body, the
/// younger it is there. Spots that fill together come free together, which keeps the space compact.
fn exposure(roads: &Roads, trail: &Trail) -> Cost {
    let opens = trail.opens();
    let oldest = roads.area() / 2;
    let mut total = 0;
    for (step, &spot) in trail.route().iter().enumerate() {
        let own = opens[spot as usize] as usize;
        let age = |side: Spot| match opens[side as usize] as usize {
            opens if opens <= step => oldest,
            opens => own.saturating_sub(opens).min(oldest),
        };
        let [up, right, down, left] = roads.sides(spot);
        total += (age(up) + age(right) + age(down) + age(left)) as Cost;
    }
    EXPOSED_SIDE * total / oldest as Cost
}
