//! Play with any twist, knowing none: it tries moves on a copy of the game, and sees what they do.

use super::outlook::fingerprint;
use super::safety::Safety;
use super::search::{Leg, Search, effect};
use super::successors::successors;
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
    /// The search found no plan, so it looks for the safest step.
    Weighing(Vec<Choice>),
    Done,
}

#[derive(Clone, Debug)]
struct Choice {
    turn: Direction,
    is_harmless: bool,
    safety: Safety,
}

impl Choice {
    fn all(game: &Game) -> Vec<Self> {
        let choice = |(turn, next): (Direction, Game)| Self {
            turn,
            is_harmless: effect(&next) != Effect::Setback,
            safety: Safety::of(next),
        };
        successors(game).map(choice).collect()
    }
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
            self.thought = if plan.is_empty() {
                Thought::Weighing(Choice::all(&game.imagined()))
            } else {
                Thought::Done
            };
            self.plan = plan;
        }
        let Thought::Weighing(choices) = &mut self.thought else { return true };
        choices.iter_mut().all(|choice| choice.safety.run(is_late).is_some())
    }

    pub fn steer(&mut self, game: &Game) -> Direction {
        self.think(game, &|| false);
        let turn = match std::mem::replace(&mut self.thought, Thought::NotBegun) {
            Thought::Weighing(choices) => self.safest(choices),
            _ => self.plan.pop().map(|leg| leg.turn),
        };
        turn.unwrap_or(game.heading())
    }

    /// The cells after the one just steered to.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.plan.iter().rev().map(|leg| leg.to)
    }

    /// Chance settles a tie, or it would go round the same loop for ever.
    fn safest(&mut self, choices: Vec<Choice>) -> Option<Direction> {
        let liking = |Choice { turn, is_harmless, mut safety }| {
            ((safety.run(&|| false), is_harmless, self.random.below(u16::MAX)), turn)
        };
        choices.into_iter().map(liking).max_by_key(|&(liking, _)| liking).map(|(_, turn)| turn)
    }
}
