//! How hard each stage is, and what its stars should take.

use super::games::{PATIENCE_MS, play};
use super::person::Person;
use crate::engine::{Game, Setup, Status};
use crate::journey::Challenge;

pub struct StageSurvey {
    pub won: u64,
    pub median_seconds: u64,
    /// The most that two stars should allow, and three.
    pub limits: [u64; 2],
    /// The first letter of each turn of the best game.
    pub solution: String,
}

struct Win {
    spent: u64,
    ms: u64,
    letters: String,
}

impl StageSurvey {
    pub fn numbers() -> impl Iterator<Item = u8> {
        Challenge::stages().map(Challenge::number)
    }

    pub fn of_number(number: u8, games: u64) -> Option<Self> {
        Some(Self::of(Challenge::Stage(1).numbered(number)?, games))
    }

    pub(crate) fn of(stage: Challenge, games: u64) -> Self {
        let mut wins: Vec<Win> = (0..games).filter_map(|luck| win(stage, luck)).collect();
        let (won, middle) = (wins.len() as u64, wins.len() / 2);
        wins.sort_by_key(|win| win.ms);
        let median_seconds = wins.get(middle).map_or(0, |win| win.ms / 1000);
        wins.sort_by_key(|win| win.spent);
        let median = wins.get(middle).map_or(0, |win| win.spent);
        // Its routes are a machine's, so people get more time, and more still where it often fails.
        let three = median * (110 + (100 - won * 100 / games) / 4) / 100;
        Self {
            won,
            median_seconds,
            limits: [(three * 13 / 10).max(three + 1), three],
            solution: wins.first().map(|win| win.letters.clone()).unwrap_or_default(),
        }
    }
}

fn win(stage: Challenge, luck: u64) -> Option<Win> {
    let (setup, seed) = (Setup::new(stage.params()).ok()?, stage.seed());
    let (mut person, mut letters) = (Person::new(&Game::new(setup, seed), luck), String::new());
    let run = play(setup, seed, Some(PATIENCE_MS), |game| {
        let turn = person.steer(game);
        letters += &turn.name()[..1];
        turn
    });
    let game = run.game();
    let win = Win { spent: Challenge::spent(game), ms: game.elapsed_ms(), letters };
    (game.status() == Status::Won).then_some(win)
}
