//! The pace of a game that nobody steers, which the autopilot's and a replay share.

use crate::engine::{Game, GameEvent};
use crate::play::control::{Flow, PlayEvent, Rate};

/// The end of each round of a match stays on show for this long.
const BETWEEN_ROUNDS_MS: f64 = 1500.0;

#[derive(Clone, Copy, Default)]
pub struct Watching {
    pub rate: Rate,
}

impl Watching {
    pub fn period_ms(self, game: &Game) -> f64 {
        self.rate.tick(game).period_ms
    }

    pub fn steps_a_tick(self, game: &Game) -> u32 {
        self.rate.tick(game).steps
    }

    pub fn set_rate(&mut self, rate: Rate, game: &Game, flow: &mut Flow) {
        self.rate = rate;
        flow.report(PlayEvent::RateChanged);
        flow.step_within(self.period_ms(game));
    }

    /// Reports a tick that was to make so many steps. Of several, it tells only an end.
    pub fn report(steps: u32, game: &Game, flow: &mut Flow) {
        let is_told =
            |event: &&GameEvent| steps == 1 || matches!(event, GameEvent::Died(_) | GameEvent::Won);
        if steps > 1 {
            flow.report(PlayEvent::Jumped);
        }
        game.events().iter().filter(is_told).for_each(|&event| flow.report(PlayEvent::Game(event)));
    }

    pub fn run_on(self, game: &Game, flow: &mut Flow) {
        if game.round_result().is_some() && self.rate == Rate::Normal {
            flow.step_in(BETWEEN_ROUNDS_MS);
        } else {
            flow.run_on(self.period_ms(game));
        }
    }
}
