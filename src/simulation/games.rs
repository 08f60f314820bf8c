//! Whole games, with a rival in every seat but the first.

use crate::engine::{Direction, Game, Setup, Status};
use crate::replay::Run;
use crate::rival::Rival;

/// How long the person stays with a stage, or with a game that they cannot lose.
pub const PATIENCE_MS: u64 = 300_000;

/// Plays until the game is over, or the patience has run out.
pub fn play(
    setup: Setup,
    seed: u64,
    patience_ms: Option<u64>,
    mut steer: impl FnMut(&Game) -> Direction,
) -> Run {
    let mut run = Run::new(setup, seed);
    let rival = run.game().versus().map(|_| Rival::new(run.game(), setup.lineup().skill));
    // The game's clock stands still while a peaceful snake is blocked.
    let mut waited_ms = 0;
    while run.game().status() == Status::Playing && patience_ms.is_none_or(|it| waited_ms < it) {
        let game = run.game();
        let mut turns = [0, 1, 2, 3].map(|snake| rival.as_ref().map(|it| it.steer(game, snake)));
        if game.round_result().is_none() {
            turns[0] = Some(steer(game));
            waited_ms += u64::from(game.delay_ms());
        }
        run.advance(&turns);
    }
    run
}
