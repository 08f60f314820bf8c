//! Play with any twist, knowing none: it tries moves on a copy of the game, and sees what they do.

use super::outlook::fingerprint;
use super::search::{HORIZON, Leg, Search, effect, safety, successors};
use crate::engine::{Cell, Direction, Effect, Game, Random};

/// After so many steps for each cell without a meal it takes any risk, so that the game ends.
const PATIENCE: usize = 8;

#[derive(Clone, Debug)]
pub struct Lookahead {
    /// The last is the next.
    plan: Vec<Leg>,
    thought: Thought,
    random: Random,
    eaten: u32,
    hunger: usize,
}

/// About the next turn.
#[derive(Clone, Debug)]
enum Thought {
    NotBegun,
    Searching(Box<Search>),
    Done,
}

impl Lookahead {
    pub const fn new() -> Self {
        Self {
            plan: Vec::new(),
            thought: Thought::NotBegun,
            random: Random::new(0),
            eaten: 0,
            hunger: 0,
        }
    }

    /// Says whether it has finished. However it is cut up, it comes to the same turn.
    pub fn think(&mut self, game: &Game, is_late: &dyn Fn() -> bool) -> bool {
        if matches!(self.thought, Thought::NotBegun) {
            self.hunger = if game.eaten() == self.eaten { self.hunger + 1 } else { 0 };
            self.eaten = game.eaten();
            let is_desperate = self.hunger > PATIENCE * game.scene().board.open_count();
            self.thought = match self.plan.last() {
                Some(leg) if leg.fingerprint == fingerprint(game.scene()) => Thought::Done,
                _ => Thought::Searching(Box::new(Search::new(game.imagined(), is_desperate))),
            };
        }
        if let Thought::Searching(search) = &mut self.thought {
            let Some(plan) = search.run(is_late) else { return false };
            (self.plan, self.thought) = (plan, Thought::Done);
        }
        true
    }

    pub fn steer(&mut self, game: &Game) -> Direction {
        self.think(game, &|| false);
        self.thought = Thought::NotBegun;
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
