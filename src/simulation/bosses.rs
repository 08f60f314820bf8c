//! Whether knowing a boss's habit helps.

use super::games::{PATIENCE_MS, play};
use super::person::Person;
use crate::engine::versus::RoundResult;
use crate::engine::{Direction, Game, Setup};
use crate::journey::Challenge;
use crate::rival::Boss;

/// How many steps ahead the person sees what a habit will lead to.
const FORESIGHT: u8 = 5;

/// The percentage of rounds that the simulated person wins.
pub struct BossSurvey {
    pub unaware: u32,
    /// They spring each trap that the habit walks into, but set none.
    pub aware: u32,
}

impl BossSurvey {
    pub fn numbers() -> impl Iterator<Item = u8> {
        Challenge::stages().filter(|stage| stage.boss().is_some()).map(Challenge::number)
    }

    pub fn of(number: u8, games: u64) -> Option<Self> {
        let stage = Challenge::Stage(1).numbered(number)?;
        let (boss, setup) = (stage.boss()?, Setup::new(stage.params()).ok()?);
        let percent_won = |foresight| {
            let (mut won, mut all) = (0, 0);
            for luck in 0..games {
                let mut person = Person::new(&Game::new(setup, stage.seed()), luck);
                let run = play(setup, stage.seed(), Some(PATIENCE_MS), |game| {
                    trap(boss, game, foresight).unwrap_or_else(|| person.steer(game))
                });
                let standing = run.game().versus()?.standing;
                (won, all) = (won + u32::from(standing.wins[0]), all + standing.round + 1);
            }
            (100 * won).checked_div(all)
        };
        Some(Self { unaware: percent_won(0)?, aware: percent_won(FORESIGHT)? })
    }
}

/// The first move of a win that the habit makes certain.
fn trap(boss: Boss, game: &Game, steps: u8) -> Option<Direction> {
    let steps_after = steps.checked_sub(1)?;
    let heading = game.scene().snakes[Boss::SNAKE].heading;
    let replies = match boss.impulse(game) {
        Some(impulse) => vec![impulse],
        None if boss == Boss::Pinch && game.round_result().is_none() => {
            vec![heading, heading.turned(1)]
        }
        None => return None,
    };
    let wins = |turn, reply| {
        let mut next = game.imagined();
        next.step_all(&[Some(turn), Some(reply)]);
        next.round_result() == Some(RoundResult::Winner(0))
            || trap(boss, &next, steps_after).is_some()
    };
    let mut turns = Direction::ALL.into_iter().filter(|&turn| turn != game.heading().opposite());
    turns.find(|&turn| replies.iter().all(|&reply| wins(turn, reply)))
}
