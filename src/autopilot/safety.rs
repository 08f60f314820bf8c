//! Whether a position has a way out. It can take hundreds of looks over the board, so it can stop
//! and go on.

use super::outlook::room;
use super::successors::{TURNS, successor};
use crate::engine::{Game, Status};

/// How many steps the snake must be able to go on for. Beyond those, only the room counts.
const HORIZON: usize = 5;
/// It can go on for so many steps, and then has room enough.
pub const SAFE: usize = usize::MAX;

#[derive(Clone, Debug)]
pub struct Safety {
    /// The positions on the way being tried, each with how many of its turns have been.
    way: Vec<(Game, usize)>,
    best: usize,
}

impl Safety {
    pub fn of(game: Game) -> Self {
        Self { way: vec![(game, 0)], best: 0 }
    }

    /// [`SAFE`], or else the most steps and room to be had. `None` if it is late first, to be run again.
    pub fn run(&mut self, is_late: &dyn Fn() -> bool) -> Option<usize> {
        while let Some((game, tried)) = self.way.pop().filter(|_| self.best < SAFE) {
            let steps = self.way.len();
            if game.status() == Status::Won {
                self.best = SAFE;
            } else if steps == HORIZON {
                self.best = self.best.max(room(game.scene()).saturating_add(steps));
                if is_late() {
                    return None;
                }
            } else if let Some(&quarters) = TURNS.get(tried) {
                let next = successor(&game, quarters);
                self.best = self.best.max(steps);
                self.way.push((game, tried + 1));
                self.way.extend(next.map(|(_, next)| (next, 0)));
            }
        }
        Some(self.best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Autopilot;
    use crate::autopilot::successors::successors;
    use crate::testing::setup;

    fn by_definition(game: &Game, steps: usize) -> usize {
        let onwards = |(_, next)| by_definition(&next, steps - 1).saturating_add(1);
        match (game.status(), steps) {
            (Status::Won, _) => SAFE,
            (_, 0) => room(game.scene()),
            _ => successors(game).map(onwards).max().unwrap_or(0),
        }
    }

    #[test]
    fn it_can_stop_after_each_look_over_the_board_and_finds_the_same() {
        let (mut stops, mut unsafe_positions) = (0, 0);
        for seed in 0..3 {
            let mut game = Game::new(setup("size=8&foods=9&statues=on"), seed);
            let mut autopilot = Autopilot::new(&game);
            while game.status() == Status::Playing && game.steps() < 150 {
                for (_, next) in successors(&game) {
                    let mut safety = Safety::of(next.clone());
                    let runs = std::iter::repeat_with(|| safety.run(&|| true));
                    let found =
                        runs.inspect(|it| stops += u32::from(it.is_none())).flatten().next();
                    assert_eq!(found, Some(by_definition(&next, HORIZON)));
                    unsafe_positions += u32::from(found < Some(SAFE));
                }
                game.step(Some(autopilot.steer(&game)));
            }
        }
        assert!(stops > 100 && unsafe_positions > 10, "{stops}, {unsafe_positions}");
    }
}
