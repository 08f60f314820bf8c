//! The turns that a person has pressed, and the snake has yet to take.

use std::collections::VecDeque;

use crate::engine::{Direction, Snake};

const MAX_QUEUED_TURNS: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Steering(VecDeque<Direction>);

impl Steering {
    /// Says whether the turn was taken into the queue.
    pub fn press(&mut self, turn: Direction, snake: &Snake) -> bool {
        let last = self.0.back().copied().unwrap_or(snake.heading);
        let is_pointless = turn == last || (turn == last.opposite() && !snake.may_reverse());
        let is_taken = !is_pointless && self.0.len() < MAX_QUEUED_TURNS;
        self.0.extend(is_taken.then_some(turn));
        is_taken
    }

    pub fn correct(&mut self, wrong: Direction) {
        if let Some(last) = self.0.back_mut().filter(|last| **last == wrong) {
            *last = wrong.opposite();
        }
    }

    pub fn next_turn(&mut self) -> Option<Direction> {
        self.0.pop_front()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
