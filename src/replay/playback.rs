//! Moving to any step of a recording, in bounded work and memory.

use super::recording::Playhead;
use super::{CodeError, Mark, MealTimes, Recording, Slice};
use crate::engine::{Game, GameEvent};

const FIRST_SPACING: u32 = 1024;
const MAX_CHECKPOINTS: usize = 128;

#[derive(Clone, Debug)]
pub struct Playback {
    recording: Recording,
    playhead: Playhead,
    /// The game at every multiple of `spacing` steps reached so far.
    checkpoints: Vec<Playhead>,
    spacing: u32,
    meals: MealTimes,
}

impl Playback {
    /// Plays one slice ahead, which checks an ordinary game whole, and stays there.
    pub fn open(recording: Recording, slice: Slice) -> Result<Self, CodeError> {
        let playhead = Playhead::new(&recording);
        let checkpoints = vec![playhead.clone()];
        let meals = MealTimes::default();
        let mut playback = Self { recording, playhead, checkpoints, spacing: FIRST_SPACING, meals };
        playback.approach(u32::MAX, slice)?;
        Ok(playback)
    }

    pub const fn game(&self) -> &Game {
        &self.playhead.game
    }

    pub const fn recording(&self) -> &Recording {
        &self.recording
    }

    pub const fn meals(&self) -> &MealTimes {
        &self.meals
    }

    pub fn mark(&self) -> Mark {
        Mark::of(self.game(), &self.meals)
    }

    pub const fn is_at_end(&self) -> bool {
        self.game().steps() == self.recording.steps
    }

    /// Works one slice towards `target`, and says whether it got there.
    pub fn approach(&mut self, target: u32, mut slice: Slice) -> Result<bool, CodeError> {
        let target = target.min(self.recording.steps);
        let nearest = ((target / self.spacing) as usize).min(self.checkpoints.len() - 1);
        let checkpoint = &self.checkpoints[nearest];
        if !(checkpoint.game.steps()..=target).contains(&self.game().steps()) {
            self.playhead = checkpoint.clone();
        }
        while self.game().steps() < target && !slice.is_spent() {
            self.step()?;
            slice.spend_on(self.game());
        }
        Ok(self.game().steps() == target)
    }

    pub fn step(&mut self) -> Result<&[GameEvent], CodeError> {
        self.playhead.step(&self.recording)?;
        self.meals.note(&self.playhead.game);
        if self.game().steps() == self.spacing * self.checkpoints.len() as u32 {
            self.add_checkpoint();
        }
        Ok(self.game().events())
    }

    fn add_checkpoint(&mut self) {
        self.checkpoints.push(self.playhead.clone());
        if self.checkpoints.len() > MAX_CHECKPOINTS {
            self.spacing *= 2;
            self.checkpoints.retain(|kept| kept.game.steps().is_multiple_of(self.spacing));
        }
    }
}
