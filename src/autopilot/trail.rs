//! The body and a route ahead of it, as one line that the snake slides along.

use super::roads::{Roads, Spot};
use crate::engine::Snake;

#[derive(Clone, Debug, Default)]
pub struct Trail {
    /// From the tail through the head to the end of the route.
    spots: Vec<Spot>,
    /// For each spot, the first step from now on which the head may enter it again. The tail leaves
    /// `spots[i]` on step `i + 1`.
    opens: Vec<u16>,
    /// For each step of the route, what `opens` said of its spot before.
    opened: Vec<u16>,
}

impl Trail {
    /// The body alone.
    pub fn new(roads: &Roads, snake: &Snake) -> Self {
        let mut trail = Self { opens: vec![0; roads.area()], ..Self::default() };
        for cell in snake.cells().rev() {
            trail.push(roads.spot(cell));
        }
        trail.opened.clear();
        trail
    }

    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    pub fn opens(&self) -> &[u16] {
        &self.opens
    }

    pub fn snake_length(&self) -> usize {
        self.spots.len() - self.steps()
    }

    #[inline(always)]
    pub fn steps(&self) -> usize {
        self.opened.len()
    }

    /// The spots after the head.
    pub fn route(&self) -> &[Spot] {
        &self.spots[self.snake_length()..]
    }

    /// Where the head is after the route.
    pub fn end(&self) -> Spot {
        self.spots[self.spots.len() - 1]
    }

    /// Whether the spot will be clear for the route's next step.
    #[inline(always)]
    pub fn is_clear(&self, spot: Spot) -> bool {
        self.opens[spot as usize] as usize <= self.steps() + 1
    }

    #[inline(always)]
    pub fn push(&mut self, spot: Spot) {
        self.spots.push(spot);
        self.opened.push(self.opens[spot as usize]);
        self.opens[spot as usize] = self.spots.len() as u16;
    }

    /// Goes on through these spots for as long as they are clear, and says how many were.
    pub fn follow(&mut self, spots: &[Spot]) -> usize {
        let mut count = 0;
        while count < spots.len() && self.is_clear(spots[count]) {
            self.push(spots[count]);
            count += 1;
        }
        count
    }

    /// Cuts the route back to so many steps.
    pub fn rewind(&mut self, steps: usize) {
        let length = self.snake_length();
        for step in (steps..self.steps()).rev() {
            self.opens[self.spots[length + step] as usize] = self.opened[step];
        }
        self.spots.truncate(length + steps);
        self.opened.truncate(steps);
    }
}
