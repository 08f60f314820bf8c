//! Play with any twist, knowing none: it tries moves on a copy of the game, and sees what they do.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::outlook::{Distances, fingerprint, room};
use crate::engine::{Cell, Direction, Effect, Game, GameEvent, Random, Status};

/// How many positions one search may try, times the board's area, and at the least.
const WORK: usize = 900_000;
const FEWEST_TRIES: usize = 500;
/// How many ways to a point it checks for a way out, before it bides its time.
const MOST_CHECKS: usize = 8;
/// How many steps it must be able to go on for. Beyond those, it only counts the room.
const HORIZON: usize = 5;
/// After so many steps for each cell without a meal it takes any risk, so that the game ends.
const PATIENCE: usize = 8;
const SEEN_BITS: u32 = 16;

#[derive(Clone, Debug)]
pub struct Lookahead {
    /// The last is the next.
    plan: Vec<Leg>,
    random: Random,
    eaten: u32,
    hunger: usize,
}

#[derive(Clone, Copy, Debug)]
struct Leg {
    /// Of the position that it was planned from.
    fingerprint: u64,
    turn: Direction,
    to: Cell,
}

/// A position that the search has reached.
struct Node {
    /// Until its own moves have been tried.
    game: Option<Game>,
    steps: usize,
    /// The node before, and the leg from it.
    source: Option<(usize, Leg)>,
}

impl Lookahead {
    pub const fn new() -> Self {
        Self { plan: Vec::new(), random: Random::new(0), eaten: 0, hunger: 0 }
    }

    pub fn steer(&mut self, game: &Game) -> Direction {
        self.hunger = if game.eaten() == self.eaten { self.hunger + 1 } else { 0 };
        self.eaten = game.eaten();
        if self.plan.last().is_none_or(|leg| leg.fingerprint != fingerprint(game.scene())) {
            let is_desperate = self.hunger > PATIENCE * game.scene().board.open_count();
            self.plan = search(game.imagined(), is_desperate);
        }
        self.plan.pop().map_or_else(|| self.bide_time(&game.imagined()), |leg| leg.turn)
    }

    /// The cells after the one just steered to.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.plan.iter().rev().map(|leg| leg.to)
    }

    /// The safest step. Chance settles a tie, or it would go round the same loop for ever.
    fn bide_time(&mut self, game: &Game) -> Direction {
        let liking = |(turn, next): (Direction, Game)| {
            let is_harmless = effect(&next) != Effect::Setback;
            ((safety(&next, HORIZON), is_harmless, self.random.below(u16::MAX)), turn)
        };
        let best = successors(game).map(liking).max_by_key(|&(liking, _)| liking);
        best.map_or(game.heading(), |(_, turn)| turn)
    }
}

/// Best first, to the nearest progress that leaves a way out. If the work runs out, as far towards
/// it as was seen to be safe.
fn search(game: Game, is_desperate: bool) -> Vec<Leg> {
    let most_tries = FEWEST_TRIES.max(WORK / usize::from(game.scene().board.size().area()));
    let is_safe = |game: &Game| is_desperate || safety(game, HORIZON) == usize::MAX;
    let mut distances = Distances::new(game.scene());
    let mut is_seen = vec![false; 1 << SEEN_BITS];
    let mut nodes = vec![Node { game: Some(game), steps: 0, source: None }];
    let mut frontier = BinaryHeap::from([Reverse((0, 0))]);
    let mut checks = 0;
    while let Some(Reverse((_, index))) = frontier.pop().filter(|_| checks < MOST_CHECKS) {
        let Some(game) = nodes[index].game.take() else { continue };
        if nodes.len() > most_tries || (index > 0 && effect(&game) == Effect::Progress) {
            if is_safe(&game) {
                return plan(&nodes, index);
            }
            checks += 1;
            continue;
        }
        let (from, steps) = (fingerprint(game.scene()), nodes[index].steps + 1);
        for (turn, next) in successors(&game) {
            let seen = &mut is_seen[(fingerprint(next.scene()) >> (64 - SEEN_BITS)) as usize];
            let steps_left = match effect(&next) {
                Effect::Progress => 0,
                Effect::Setback if !is_desperate => continue,
                _ if std::mem::replace(seen, true) => continue,
                _ => distances.steps_left(next.scene()),
            };
            let to = game.scene().landing(Some(turn)).unwrap_or(game.scene().snake().head().cell);
            frontier.push(Reverse((steps + 2 * steps_left, nodes.len())));
            let source = Some((index, Leg { fingerprint: from, turn, to }));
            nodes.push(Node { game: Some(next), steps, source });
        }
    }
    Vec::new()
}

fn plan(nodes: &[Node], end: usize) -> Vec<Leg> {
    let sources = std::iter::successors(nodes[end].source, |&(index, _)| nodes[index].source);
    sources.map(|(_, leg)| leg).collect()
}

/// The game after each turn that does not lose it, straight on first.
fn successors(game: &Game) -> impl Iterator<Item = (Direction, Game)> {
    let turns = [0, 1, 3, 2].map(|quarters| game.heading().turned(quarters)).into_iter();
    let scene = game.scene();
    turns.filter(|&turn| super::landing(scene, turn).is_some()).map(|turn| {
        let mut next = game.clone();
        next.advance(&[Some(turn)]);
        (turn, next)
    })
}

/// What the latest step did for the next point.
fn effect(game: &Game) -> Effect {
    let effect = |event: &GameEvent| match event {
        GameEvent::Ate(_) | GameEvent::Bonus(_) => Effect::Progress,
        GameEvent::Cue(cue) => cue.effect,
        _ => Effect::Neither,
    };
    game.events().iter().map(effect).find(|&it| it != Effect::Neither).unwrap_or(Effect::Neither)
}

/// `usize::MAX` if it can go on for so many steps and then has room enough. Otherwise the most
/// steps and room that it can have.
fn safety(game: &Game, steps: usize) -> usize {
    if game.status() == Status::Won {
        return usize::MAX;
    }
    if steps == 0 {
        return room(game.scene());
    }
    let mut best = 0;
    for (_, next) in successors(game) {
        best = best.max(safety(&next, steps - 1).saturating_add(1));
        if best == usize::MAX {
            break;
        }
    }
    best
}
