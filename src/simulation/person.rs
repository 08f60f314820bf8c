//! A simulated person, who means what the autopilot would but has a reaction time and makes slips.

use crate::autopilot::Autopilot;
use crate::engine::versus::Skill;
use crate::engine::{ARENA_GRACE_MS, Direction, GRACE_MS, Game, GameEvent, Random};
use crate::rival::Rival;

const REACTION_MS: i32 = 300;
/// The standard deviation of the moment of a press, and of a reaction.
const JITTER_MS: i32 = 50;
/// One turn in so many is to the wrong side.
const WRONG_KEY: u16 = 200;

pub struct Person {
    autopilot: Autopilot,
    /// Among other snakes, they mean what a hard rival would.
    rival: Option<Rival>,
    random: Random,
    /// How long until they have taken in a new food, or a slip of their own.
    surprised_ms: i32,
}

impl Person {
    pub fn new(game: &Game, seed: u64) -> Self {
        let rival = (!game.setup().lineup().is_alone()).then(|| Rival::new(game, Skill::Hard));
        Self {
            autopilot: Autopilot::impatient(game),
            rival,
            random: Random::new(seed),
            surprised_ms: 0,
        }
    }

    pub fn steer(&mut self, game: &Game) -> Direction {
        self.steer_at(game, game.delay_ms().into())
    }

    /// For a snake that moves once in so many ms.
    pub fn steer_at(&mut self, game: &Game, delay_ms: i32) -> Direction {
        let is_news =
            |event: &GameEvent| matches!(event, GameEvent::FoodCame(_) | GameEvent::Reversed(_));
        let is_solo = game.setup().lineup().is_alone();
        if is_solo && game.steps() > 0 && game.events().iter().any(is_news) {
            self.surprised_ms = REACTION_MS + self.jitter();
        }
        let (ahead, meant) = (game.heading(), self.intent(game));
        let is_blocked = game.scene().moves(&[])[0].landing.is_err();
        // A press is aimed at the middle of its step.
        let (error_ms, margin_ms) = (self.jitter(), delay_ms / 2);
        let grace_ms = match game.setup().lineup() {
            lineup if !is_blocked || lineup.is_versus() => 0,
            lineup if lineup.is_arena => ARENA_GRACE_MS.into(),
            _ => GRACE_MS.into(),
        };
        self.surprised_ms -= delay_ms;
        // What stood in the way all along, they had meant to turn from anyway.
        if self.surprised_ms > 0 && !is_blocked {
            return ahead;
        }
        let made = if meant == ahead {
            if error_ms < -margin_ms { self.intent_after(game, ahead) } else { ahead }
        } else if error_ms > margin_ms + grace_ms {
            ahead
        } else if self.random.below(WRONG_KEY) == 0 {
            meant.opposite()
        } else {
            meant
        };
        if made != meant {
            self.surprised_ms = REACTION_MS + self.jitter();
        }
        made
    }

    fn intent(&mut self, game: &Game) -> Direction {
        self.rival.as_ref().map_or_else(|| self.autopilot.steer(game), |rival| rival.steer(game, 0))
    }

    /// The turn that is meant for the step after this one.
    fn intent_after(&mut self, game: &Game, turn: Direction) -> Direction {
        let mut next = game.clone();
        if next.step(Some(turn)).ate { turn } else { self.intent(&next) }
    }

    /// The sum of twelve even draws is close to normal.
    fn jitter(&mut self) -> i32 {
        (0..12).map(|_| i32::from(self.random.below(1001)) - 500).sum::<i32>() * JITTER_MS / 1000
    }
}
