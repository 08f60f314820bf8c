//! Getting a snake that lies across the streets of an open board onto them.

use super::roads::{Roads, Spot};
use super::trail::Trail;
use crate::engine::{Cell, Scene};

/// A body's length of moves along the streets, after which nothing is left of the old body.
///
/// It enters every block that is wholly clear and comes back out the same way, so it is not caught
/// among the old body before it has used all the room it can reach.
pub fn ramp(roads: &Roads, scene: &Scene) -> Option<Vec<Cell>> {
    let mut trail = Trail::new(roads, scene.snake());
    while trail.steps() < scene.snake().length() {
        let [lane, crossing] = roads.exits(trail.end());
        let crosses = is_block_clear(roads, &trail, crossing) || !trail.is_clear(lane);
        if trail.follow(&[if crosses { crossing } else { lane }]) == 0 {
            return None;
        }
    }
    Some(trail.route().iter().map(|&spot| scene.board.size().cell(spot)).collect())
}

fn is_block_clear(roads: &Roads, trail: &Trail, first: Spot) -> bool {
    let round = |&spot: &Spot| Some(roads.exits(spot)[0]).filter(|&next| next != first);
    std::iter::successors(Some(first), round).all(|spot| trail.is_clear(spot))
}
