//! The route that always exists: round one loop through every spot.

use super::roads::{Roads, Spot};

/// The way from the head to the goal along a loop that takes in the body and every free spot.
///
/// Each junction sends its two spots either round their own blocks or across, so any setting of the
/// junctions splits the streets into loops. The body sets those it lies on, and so lies on one loop.
/// Switching a junction between that loop and another joins the two.
pub fn tour(roads: &Roads, body: &[Spot], goal: Spot) -> Vec<Spot> {
    let mut next: Vec<Spot> = (0..roads.area()).map(|spot| roads.exits(spot as Spot)[0]).collect();
    let mut behind_in_lane = vec![0; next.len()];
    for (spot, &lane) in next.iter().enumerate() {
        behind_in_lane[usize::from(lane)] = spot;
    }
    // The other spot of the junction, or the spot itself if it is at none.
    let partner = |spot: usize| behind_in_lane[usize::from(roads.exits(spot as Spot)[1])];

    let mut spot = usize::from(body[0]);
    for &ahead in &body[1..] {
        if next[spot] != ahead {
            next.swap(spot, partner(spot));
        }
        spot = ahead.into();
    }

    let mut is_joined = vec![false; next.len()];
    mark_loop(&next, spot, &mut is_joined);
    let mut route = Vec::new();
    while route.last() != Some(&goal) {
        if !is_joined[partner(spot)] {
            mark_loop(&next, partner(spot), &mut is_joined);
            next.swap(spot, partner(spot));
        }
        route.push(next[spot]);
        spot = next[spot].into();
    }
    route
}

fn mark_loop(next: &[Spot], mut spot: usize, marks: &mut [bool]) {
    while !marks[spot] {
        marks[spot] = true;
        spot = next[spot].into();
    }
}
