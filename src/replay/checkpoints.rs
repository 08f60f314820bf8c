//! Earlier states of a game, so that an undo plays only a few steps again.

use crate::engine::Game;

/// The most steps between two of the latest.
const SPACING: u32 = 8;
/// Further back, the gap between two is at most this share of their age.
const GAPS_PER_AGE: u32 = 8;

/// The oldest first. They thin out with age, so a million steps keep about 150.
#[derive(Clone, Debug, Default)]
pub struct Checkpoints(Vec<Game>);

impl Checkpoints {
    /// Call before each step.
    pub fn note(&mut self, game: &Game) {
        let now = game.steps();
        if now.is_multiple_of(SPACING) && self.0.last().is_none_or(|last| last.steps() < now) {
            let gap = |step: u32| 1 << ((now - step) / GAPS_PER_AGE).max(SPACING).ilog2();
            self.0.retain(|kept| kept.steps().is_multiple_of(gap(kept.steps())));
            self.0.push(game.clone());
        }
    }

    /// The latest that is not past this step. Those that are, go.
    pub fn rewind(&mut self, step: u32) -> Option<Game> {
        self.0.truncate(self.0.partition_point(|kept| kept.steps() <= step));
        self.0.last().cloned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::setup;

    #[test]
    fn they_are_few_and_as_near_late_in_a_game_as_early() {
        let (mut game, mut checkpoints) =
            (Game::new(setup("size=9&walls=off"), 0), Checkpoints::default());
        for length in [200, 10_000, 100_000] {
            while game.steps() < length {
                checkpoints.note(&game);
                assert!(game.step(None).moved);
            }
            assert!(checkpoints.0.len() < 130);
            let mut undoing = checkpoints.clone();
            for back in 1..length {
                let replayed = length - back - undoing.rewind(length - back).unwrap().steps();
                assert!(replayed < SPACING.max(back / 4), "{replayed} steps, {back} back");
            }
        }
    }
}
