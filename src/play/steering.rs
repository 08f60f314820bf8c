//! A person's presses: the turn queue, and the last-moment grace.

use std::collections::VecDeque;

use crate::engine::{Direction, Game};

const MAX_QUEUED_TURNS: usize = 3;

#[derive(Debug, Default)]
pub struct Steering {
    /// The number of the snake that it steers.
    snake: usize,
    queue: VecDeque<Direction>,
    /// During the grace: the way the snake will die unless a press saves it.
    doom: Option<Direction>,
}

impl Steering {
    pub fn of(snake: usize) -> Self {
        Self { snake, ..Self::default() }
    }

    /// Takes a press, and says whether it is a saving turn that must be made at once.
    pub fn press(&mut self, turn: Direction, game: &Game) -> bool {
        let Some(snake) = game.scene().snakes.get(self.snake) else { return false };
        let last = self.queue.back().copied().unwrap_or(snake.heading);
        let is_pointless = turn == last || (turn == last.opposite() && !snake.may_reverse());
        let is_no_help = self.doom.is_some() && game.is_fatal(Some(turn));
        if is_pointless || is_no_help || self.queue.len() == MAX_QUEUED_TURNS {
            return false;
        }
        self.queue.push_back(turn);
        self.doom.take().is_some()
    }

    /// A match has no grace, which would hold up every other snake.
    pub fn next_in_match(&mut self) -> Option<Direction> {
        self.queue.pop_front()
    }

    /// The way to go on the step now due, or `None` to hold it back for the grace.
    pub fn next(&mut self, game: &Game) -> Option<Direction> {
        if let Some(doom) = self.doom.take() {
            return Some(doom);
        }
        let course = self.queue.pop_front().unwrap_or(game.heading());
        if game.is_fatal(Some(course)) {
            self.queue.clear();
            self.doom = Some(course);
            return None;
        }
        Some(course)
    }
}
