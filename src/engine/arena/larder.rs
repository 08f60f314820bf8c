//! The arena's food: fruit that grows, and scraps that snakes leave. Both are in the scene's list.

use std::collections::VecDeque;

use crate::engine::{Cell, GameState, Scene};

pub const CELLS_PER_FRUIT: usize = 40;
pub const MOST_SCRAPS: usize = 300;
/// Fruit grows slowly, so that others' scraps are worth a risk.
const BEATS_PER_FRUIT: u32 = 2;
const SCRAP_BEATS: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scrap {
    pub cell: Cell,
    /// The one that left it.
    pub snake: usize,
    rots_on: u32,
}

/// The oldest first.
#[derive(Clone, Debug, Default)]
pub struct Larder(VecDeque<Scrap>);

impl Larder {
    pub fn scraps(&self) -> impl Iterator<Item = &Scrap> {
        self.0.iter()
    }

    pub fn stock(&self, state: &mut GameState) {
        while self.lacks_fruit(&state.scene) && state.serve_one_food() {}
    }

    pub fn forget(&mut self, eaten: Cell) {
        self.0.retain(|scrap| scrap.cell != eaten);
    }

    pub fn leave(&mut self, scene: &mut Scene, cell: Cell, snake: usize, beat: u32) {
        // A head may have followed a tail onto it.
        if !scene.covers(cell) {
            scene.foods.push(cell);
            self.0.push_back(Scrap { cell, snake, rots_on: beat + SCRAP_BEATS });
        }
        if self.0.len() > MOST_SCRAPS {
            self.rot(scene);
        }
    }

    /// Call once a beat. Scraps go one at a time, so that a long row burns down like a fuse.
    pub fn tend(&mut self, state: &mut GameState, beat: u32) {
        if self.0.front().is_some_and(|oldest| oldest.rots_on <= beat) {
            self.rot(&mut state.scene);
        }
        if beat.is_multiple_of(BEATS_PER_FRUIT) && self.lacks_fruit(&state.scene) {
            state.serve_one_food();
        }
    }

    fn rot(&mut self, scene: &mut Scene) {
        let oldest = self.0.pop_front().map(|scrap| scrap.cell);
        scene.foods.retain(|&food| Some(food) != oldest);
    }

    fn lacks_fruit(&self, scene: &Scene) -> bool {
        scene.foods.len() - self.0.len() < scene.board.open_count() / CELLS_PER_FRUIT
    }
}
