//! Whole games, with a rival or a boss in every seat but the first.

use time::Date;

use super::arena::{self, Boosting};
use super::person::Person;
use crate::engine::{Direction, Game, Setup, Status};
use crate::journey::Challenge;
use crate::link::{Day, Plan};
use crate::profile::{Origin, Record, SavedGame};
use crate::replay::Run;
use crate::rival::{Boss, BossRival, Rival};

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
    let boss = Challenge::of(&setup, seed).and_then(Challenge::boss);
    let boss = boss.map(|boss| BossRival::new(run.game(), boss));
    // The game's clock stands still while a peaceful snake is blocked.
    let mut waited_ms = 0;
    while run.game().status() == Status::Playing && patience_ms.is_none_or(|it| waited_ms < it) {
        let game = run.game();
        let mut turns = [0, 1, 2, 3].map(|snake| match &boss {
            Some(boss) => (snake == Boss::SNAKE).then(|| boss.steer(game)),
            None => rival.as_ref().filter(|_| snake > 0).map(|it| it.steer(game, snake)),
        });
        if game.round_result().is_none() {
            turns[0] = Some(steer(game));
            waited_ms += u64::from(game.delay_ms());
        }
        run.advance(&turns);
    }
    run
}

/// One game of the person's. `luck` seeds their slips, but in the arena the seed does.
pub fn attempt(setup: Setup, seed: u64, luck: u64) -> Run {
    if setup.lineup().is_arena {
        return arena::play(setup, seed, Boosting::Chooses, |_, _| {});
    }
    let is_endless = setup.params().twists.rules().any(|rules| rules.forgives());
    let patience_ms = (is_endless || setup.map().is_some()).then_some(PATIENCE_MS);
    let mut person = Person::new(&Game::new(setup, seed), luck);
    play(setup, seed, patience_ms, |game| person.steer(game))
}

/// What a game adds to the records, but for its count.
pub fn record_of(plan: Plan, run: &Run, today: Date) -> Record {
    let (game, origin) = (run.game(), Origin::new(plan, run.game().setup(), Day(today)));
    let is_match_won = game.versus().is_some() && game.status() == Status::Won;
    let record = SavedGame::new(1, 0, &origin, run).record.unwrap_or_default();
    Record { won: u32::from(is_match_won).into(), ..record }
}
