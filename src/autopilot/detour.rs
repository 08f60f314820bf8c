//! Variations on a route: leave it at some junction, and rejoin it further on.

use super::roads::{Roads, Spot};
use super::trail::Trail;
use crate::engine::Random;

/// The most steps for which a detour hugs the body before it heads back to the route.
const LONGEST_HUG: usize = 64;
/// A shortcut can bring the head to the body too soon, and then it takes a second detour.
const DETOURS: usize = 3;

#[derive(Clone, Debug)]
pub struct Detours {
    /// Always starts the same, so that the same game is played the same way.
    random: Random,
    /// The route to vary.
    route: Vec<Spot>,
    /// For each spot, the last step of the route that enters it, or 0.
    step_onto: Vec<u16>,
    /// The search's spots, each with the place in the queue of the one before it.
    queue: Vec<(Spot, u16)>,
    is_queued: Vec<bool>,
    way_back: Vec<Spot>,
}

impl Detours {
    pub fn new(roads: &Roads) -> Self {
        Self {
            random: Random::new(0),
            route: Vec::new(),
            step_onto: vec![0; roads.area()],
            queue: Vec::new(),
            is_queued: vec![false; roads.area()],
            way_back: Vec::new(),
        }
    }

    pub fn route(&self) -> &[Spot] {
        &self.route
    }

    pub fn adopt(&mut self, route: &[Spot]) {
        self.step_onto.fill(0);
        for (index, &spot) in route.iter().enumerate() {
            self.step_onto[usize::from(spot)] = index as u16 + 1;
        }
        self.route.clear();
        self.route.extend_from_slice(route);
    }

    /// How many steps to keep. Few is likelier, as the first steps are the first to be final.
    pub fn pick_fork(&mut self) -> usize {
        self.skewed_below(self.route.len())
    }

    /// Takes a trail that follows the route's first steps to the goal by another way, if it can.
    pub fn vary(&mut self, roads: &Roads, trail: &mut Trail, work: &mut usize) -> bool {
        let fork = trail.steps();
        let turning = roads.other_exit(trail.end(), self.route[fork]);
        if turning == self.route[fork] || !trail.is_clear(turning) {
            return false;
        }
        trail.push(turning);
        self.hug(roads, trail);
        let skipped = self.skewed_below(self.route.len() - fork);
        self.rejoin(roads, trail, fork + 1 + skipped, work)
    }

    /// Keeps a hand on one side for a while, which sweeps up pockets and leaves no gaps.
    fn hug(&mut self, roads: &Roads, trail: &mut Trail) {
        let side = usize::from(self.random.below(2));
        for _ in 0..self.skewed_below(LONGEST_HUG) {
            if self.route.last() == Some(&trail.end()) {
                break;
            }
            let exits = roads.exits(trail.end());
            // The streets always leave one exit clear.
            trail.push(if trail.is_clear(exits[side]) { exits[side] } else { exits[1 - side] });
        }
    }

    /// Takes the trail to the goal, by way of the route from its `earliest` step or a later one.
    pub fn rejoin(
        &mut self,
        roads: &Roads,
        trail: &mut Trail,
        mut earliest: usize,
        work: &mut usize,
    ) -> bool {
        for _ in 0..DETOURS {
            let is_found = self.search(roads, trail, earliest);
            *work += self.queue.len();
            if !is_found {
                break;
            }
            let joined = usize::from(self.step_onto[usize::from(trail.end())]);
            earliest = joined + trail.follow(&self.route[joined..]) + 1;
            if earliest > self.route.len() {
                return true;
            }
        }
        false
    }

    /// Extends the trail by a shortest way to such a step, counting on the tail moving.
    fn search(&mut self, roads: &Roads, trail: &mut Trail, earliest: usize) -> bool {
        // Among equally short ways, this picks the leftmost or the rightmost.
        let side = usize::from(self.random.below(2));
        let opens = trail.opens();
        self.is_queued.fill(false);
        self.queue.clear();
        self.queue.push((trail.end(), 0));
        let (mut index, mut ring_end, mut step) = (0, 0, trail.steps());
        while index < self.queue.len() {
            let spot = self.queue[index].0;
            if self.step_onto[spot as usize] as usize >= earliest {
                self.retrace(trail, index);
                return true;
            }
            if index == ring_end {
                (ring_end, step) = (self.queue.len(), step + 1);
            }
            let exits = roads.exits(spot);
            for exit in [exits[side], exits[1 - side]] {
                if opens[exit as usize] as usize <= step && !self.is_queued[exit as usize] {
                    self.is_queued[exit as usize] = true;
                    self.queue.push((exit, index as u16));
                }
            }
            index += 1;
        }
        false
    }

    fn retrace(&mut self, trail: &mut Trail, mut index: usize) {
        while index > 0 {
            let (spot, before) = self.queue[index];
            self.way_back.push(spot);
            index = before.into();
        }
        while let Some(spot) = self.way_back.pop() {
            trail.push(spot);
        }
    }

    fn skewed_below(&mut self, bound: usize) -> usize {
        let cap = self.random.below(bound as u16);
        self.random.below(cap + 1).into()
    }
}
