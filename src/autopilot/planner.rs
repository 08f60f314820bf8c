//! Keeps a route to the food along the streets, and improves it a little on every move.

use super::detour::Detours;
use super::forecast::{Cost, Forecast};
use super::roads::{Roads, Spot};
use super::tour::tour;
use super::trail::Trail;
use crate::engine::Snake;

/// Work is counted in spots visited. This much is done for each cell of the board on a route's
/// first move, and this much on each later one.
const FIRST_WORK: usize = 50;
const LATER_WORK: usize = 3;
/// Charged even for a variation that fails at once, so that the work runs out.
const WORK_PER_TRY: usize = 8;

#[derive(Clone, Debug)]
pub struct Planner {
    detours: Detours,
    forecast: Forecast,
}

impl Planner {
    pub fn new(roads: &Roads) -> Self {
        Self { detours: Detours::new(roads), forecast: Forecast::new(roads) }
    }

    /// A route to the goal that is no worse than the given one, if that still leads there.
    pub fn improve(&mut self, roads: &Roads, snake: &Snake, goal: Spot, route: &[Spot]) -> &[Spot] {
        let mut trail = Trail::new(roads, snake);
        trail.follow(route);
        let is_new = trail.steps() == 0 || trail.end() != goal;
        if is_new {
            trail.rewind(0);
            trail.follow(&tour(roads, trail.spots(), goal));
        }
        self.detours.adopt(trail.route());
        let mut work = 0;
        let mut cost = Cost::MAX;
        self.keep_if_no_worse(roads, &trail, &mut cost, &mut work);
        if is_new {
            // The tour is long, and the direct way, where there is one, is a far better beginning.
            let last_step = trail.steps();
            trail.rewind(0);
            if self.detours.rejoin(roads, &mut trail, last_step, &mut work) {
                self.keep_if_no_worse(roads, &trail, &mut cost, &mut work);
            }
        }

        let budget = roads.area() * if is_new { FIRST_WORK } else { LATER_WORK };
        // The trail agrees with the route for so many steps.
        let mut agreed = 0;
        while work < budget {
            let fork = self.detours.pick_fork();
            trail.rewind(agreed.min(fork));
            trail.follow(&self.detours.route()[trail.steps()..fork]);
            agreed = fork;
            if self.detours.vary(roads, &mut trail, &mut work) {
                self.keep_if_no_worse(roads, &trail, &mut cost, &mut work);
            }
            work += WORK_PER_TRY + trail.steps() - fork;
        }
        self.detours.route()
    }

    fn keep_if_no_worse(
        &mut self,
        roads: &Roads,
        trail: &Trail,
        best: &mut Cost,
        work: &mut usize,
    ) {
        if let Some(cost) = self.forecast.cost(roads, trail, *best, work) {
            *best = cost;
            self.detours.adopt(trail.route());
        }
    }
}
