//! What a route costs: its own steps, and the steps it leaves for later meals.

use super::roads::{Roads, Spot};
use super::trail::Trail;

/// Hundredths of a step.
pub type Cost = u64;

const STEP: Cost = 100;
const NEXT_STEP: Cost = 150;
const EXPOSED_SIDE: Cost = 20;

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

    /// The cost of a trail that ends in a meal, unless that is over the limit.
    pub fn cost(
        &mut self,
        roads: &Roads,
        trail: &Trail,
        limit: Cost,
        work: &mut usize,
    ) -> Option<Cost> {
        // Eating keeps the tail where it was a step earlier.
        let fed = &trail.spots()[trail.steps() - 1..];
        let own = STEP * trail.steps() as Cost;
        let free = roads.spot_count().saturating_sub(fed.len());
        if fed.len() <= roads.spot_count() && fed[0] == trail.end() {
            return None;
        }
        let own = own + exposure(roads, trail);
        let allowance = limit.checked_sub(own)?;
        let most = allowance.saturating_add(1).saturating_mul(free as Cost) / NEXT_STEP;
        let total = self.total_distance(roads, trail, free, most, work);
        Some(own + NEXT_STEP * total / free.max(1) as Cost).filter(|&cost| cost <= limit)
    }

    /// The sum over the free spots of the steps from the meal to each, supposing that the head can
    /// wait for the tail wherever it likes. Gives up once the sum is above `most`.
    fn total_distance(
        &mut self,
        roads: &Roads,
        trail: &Trail,
        mut unreached: usize,
        most: u64,
        work: &mut usize,
    ) -> u64 {
        let (spots, opens, meal) = (trail.spots(), trail.opens(), trail.steps());
        let (queue, is_seen) = (&mut self.queue[..], &mut self.is_seen[..]);
        is_seen.fill(false);
        queue[0] = trail.end();
        let (mut index, mut end, mut total) = (0, 1, 0);
        // Steps as `opens` counts them: the meal holds the tail back by one.
        let mut step = meal;
        while unreached > 0 && total <= most {
            total += unreached as u64;
            let ring_end = end;
            if step <= spots.len() {
                let vacated = spots[step - 1];
                queue[end] = vacated;
                end += is_seen[vacated as usize] as usize;
            }
            while index < ring_end {
                // Sums in place of branches, which here are too random to predict.
                let mut visit = |spot: Spot| {
                    let (is_new, opens) = (!is_seen[spot as usize], opens[spot as usize] as usize);
                    is_seen[spot as usize] = true;
                    (is_new & (opens <= step), is_new & (opens < meal))
                };
                let [lane, crossing] = roads.exits(queue[index]);
                for exit in [lane, crossing] {
                    let (is_entered, is_free) = visit(exit);
                    queue[end] = exit;
                    end += is_entered as usize;
                    unreached -= is_free as usize;
                }
                index += 1;
            }
            step += 1;
        }
        *work += index + step - meal;
        total
    }
}

/// How many of the route's sides face free spots or much older parts of the body.
fn exposure(roads: &Roads, trail: &Trail) -> Cost {
    let opens = trail.opens();
    let horizon = roads.area() / 4;
    let mut total = 0;
    for (step, &spot) in trail.route().iter().enumerate() {
        let own = opens[spot as usize] as usize;
        for side in roads.sides(spot) {
            let opens = opens[side as usize] as usize;
            total += if opens <= step { horizon } else { own.saturating_sub(opens).min(horizon) };
        }
    }
    EXPOSED_SIDE * total as Cost / horizon as Cost
}
