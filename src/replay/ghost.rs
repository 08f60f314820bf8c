//! An earlier run to race against.

use std::cmp::Ordering;

use super::{CodeError, Mark, Playback, Recording, Run, Slice, Stopwatch};
use crate::engine::Game;

#[derive(Clone, Debug)]
pub struct Ghost {
    /// Runs ahead, to know when the ghost will eat and what it will score.
    scout: Playback,
    shown: Run,
    stopwatch: Stopwatch,
}

/// How a race came out for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Lost,
    Tied,
}

impl Ghost {
    pub fn new(recording: Recording, stopwatch: Stopwatch) -> Result<Self, CodeError> {
        let shown = Run::at_start_of(&recording);
        Ok(Self { shown, scout: Playback::open(recording, Slice::long(stopwatch))?, stopwatch })
    }

    pub const fn game(&self) -> &Game {
        self.shown.game()
    }

    /// As it ends, or as far as that is known.
    pub fn mark(&self) -> Mark {
        self.scout.mark()
    }

    /// Follows game time rather than steps, since the two snakes may be on different levels.
    /// Says whether more is now known of how the run turns out.
    pub fn keep_up_with(&mut self, player: &Game) -> bool {
        let is_due =
            |ghost: &Game| ghost.elapsed_ms() + u64::from(ghost.delay_ms()) <= player.elapsed_ms();
        // After an undo, which only a game of steps has. There the two keep the same pace.
        if self.game().elapsed_ms() > player.elapsed_ms() {
            self.shown.undo();
        }
        // One that is far behind, as after a load, catches up over the next steps.
        let _ = self.shown.follow(self.scout.recording(), Slice::long(self.stopwatch), &is_due);
        // A very long run is scouted a slice at a time. A forged one just stops where its steps
        // stop making sense.
        let was_known = self.scout.is_at_end();
        let _ = self.scout.approach(u32::MAX, Slice::short(self.stopwatch));
        !was_known
    }

    /// How much sooner the player reached their score, in ms; `None` if the ghost never did.
    pub fn lead_of(&self, player: &Run) -> Option<i64> {
        let score = player.game().tally();
        let ghost = self.scout.meals().time_of_score(score)?;
        Some(ghost as i64 - player.meals().time_of_score(score)? as i64)
    }

    pub fn verdict(&self, player: &Run) -> Verdict {
        match player.mark().cmp(&self.mark()) {
            Ordering::Greater => Verdict::Won,
            Ordering::Less => Verdict::Lost,
            Ordering::Equal => Verdict::Tied,
        }
    }
}
