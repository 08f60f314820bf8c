//! The lookahead's search: best first, to the nearest progress that leaves a way out. If the work
//! runs out, as far towards it as was seen to be safe.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::outlook::{Distances, fingerprint};
use super::safety::{SAFE, Safety};
use super::successors::successors;
use crate::engine::{Cell, Direction, Effect, Game, GameEvent};

/// How many positions one search may try, times the board's area, and at the least.
const WORK: usize = 900_000;
const FEWEST_TRIES: usize = 500;
/// How many ways to a point it checks for a way out, before it bides its time.
const MOST_CHECKS: usize = 8;
const SEEN_BITS: u32 = 16;

#[derive(Clone, Copy, Debug)]
pub struct Leg {
    /// Of the position that it was planned from.
    pub fingerprint: u64,
    pub turn: Direction,
    pub to: Cell,
}

/// A position that the search has reached.
#[derive(Clone, Debug)]
struct Node {
    /// Until its own moves have been tried.
    game: Option<Game>,
    steps: usize,
    /// The node before, and the leg from it.
    source: Option<(usize, Leg)>,
}

#[derive(Clone, Debug)]
pub struct Search {
    is_desperate: bool,
    most_tries: usize,
    distances: Distances,
    is_seen: Vec<bool>,
    nodes: Vec<Node>,
    frontier: BinaryHeap<Reverse<(usize, usize)>>,
    checks: usize,
    /// The node that is being checked for a way out.
    checking: Option<(usize, Safety)>,
}

impl Search {
    pub fn new(game: Game, is_desperate: bool) -> Self {
        Self {
            is_desperate,
            most_tries: FEWEST_TRIES.max(WORK / usize::from(game.scene().board.size().area())),
            distances: Distances::new(game.scene()),
            is_seen: vec![false; 1 << SEEN_BITS],
            nodes: vec![Node { game: Some(game), steps: 0, source: None }],
            frontier: BinaryHeap::from([Reverse((0, 0))]),
            checks: 0,
            checking: None,
        }
    }

    /// The plan, from its last leg. `None` if it is late first, to be run again.
    pub fn run(&mut self, is_late: &dyn Fn() -> bool) -> Option<Vec<Leg>> {
        loop {
            if let Some((index, safety)) = &mut self.checking {
                let index = *index;
                if self.is_desperate || safety.run(is_late)? == SAFE {
                    return Some(self.plan(index));
                }
                (self.checking, self.checks) = (None, self.checks + 1);
            }
            let next = self.frontier.pop().filter(|_| self.checks < MOST_CHECKS);
            let Some(Reverse((_, index))) = next else { return Some(Vec::new()) };
            let Some(game) = self.nodes[index].game.take() else { continue };
            if self.nodes.len() > self.most_tries
                || (index > 0 && effect(&game) == Effect::Progress)
            {
                self.checking = Some((index, Safety::of(game)));
            } else {
                self.expand(index, &game);
            }
            if is_late() {
                return None;
            }
        }
    }

    fn expand(&mut self, index: usize, game: &Game) {
        let (from, steps) = (fingerprint(game.scene()), self.nodes[index].steps + 1);
        for (turn, next) in successors(game) {
            let seen = &mut self.is_seen[(fingerprint(next.scene()) >> (64 - SEEN_BITS)) as usize];
            let steps_left = match effect(&next) {
                Effect::Progress => 0,
                Effect::Setback if !self.is_desperate => continue,
                _ if std::mem::replace(seen, true) => continue,
                _ => self.distances.steps_left(next.scene()),
            };
            let to = game.scene().landing(Some(turn)).unwrap_or(game.scene().snake().head().cell);
            self.frontier.push(Reverse((steps + 2 * steps_left, self.nodes.len())));
            let source = Some((index, Leg { fingerprint: from, turn, to }));
            self.nodes.push(Node { game: Some(next), steps, source });
        }
    }

    fn plan(&self, end: usize) -> Vec<Leg> {
        let before = |&(index, _): &(usize, Leg)| self.nodes[index].source;
        std::iter::successors(self.nodes[end].source, before).map(|(_, leg)| leg).collect()
    }
}

/// What the latest step did for the next point.
pub fn effect(game: &Game) -> Effect {
    let effect = |event: &GameEvent| match event {
        GameEvent::Ate(_) | GameEvent::Bonus(_) => Effect::Progress,
        GameEvent::Cue(cue) => cue.effect,
        _ => Effect::Neither,
    };
    game.events().iter().map(effect).find(|&it| it != Effect::Neither).unwrap_or(Effect::Neither)
}
