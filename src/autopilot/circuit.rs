//! A loop that holds the whole body and no food, so that the snake can go round it for ever.
//!
//! Random walks from the head change it. One that comes back to the loop further on takes the place
//! of all that it skipped.

use std::collections::VecDeque;

use super::ways::opening_steps;
use crate::engine::{Cell, Direction, Random, Scene};

/// The steps of all walks from one position, and of one walk at the most.
const WORK: usize = 300;
const LONGEST_WALK: usize = 100;
/// The most worth that a change may lose, by chance.
const RESTLESSNESS: u16 = 6;
/// A loop longer than the snake by more than this loses one for each further cell.
const EASY_SLACK: usize = 40;

#[derive(Clone, Debug)]
pub struct Circuit {
    /// From the cell after the head, through the tail, to the head.
    cells: VecDeque<Cell>,
}

#[derive(Default)]
pub struct Found {
    /// The best walk that misses the food. If it is empty, the loop stays as it is.
    pub detour: Vec<Cell>,
    /// A walk as far as the food, of those that came back: the one that covers the most worth.
    pub meal: Option<Vec<Cell>>,
}

impl Circuit {
    /// The body alone, which is a loop once it has taken a way out.
    pub fn new(scene: &Scene) -> Self {
        Self { cells: scene.snake().cells().rev().collect() }
    }

    /// It does not if the snake was steered elsewhere.
    pub fn holds(&self, scene: &Scene) -> bool {
        let body = self.cells.iter().rev().take(scene.snake().length());
        body.copied().eq(scene.snake().cells())
    }

    /// Takes in a detour, and returns the cells to go through until the loop holds the body again.
    pub fn take(&mut self, scene: &Scene, detour: &[Cell]) -> Vec<Cell> {
        let slack = self.cells.len() - scene.snake().length();
        let skipped = self.cells.iter().position(|cell| Some(cell) == detour.last());
        self.cells.drain(..skipped.map_or(0, |place| place + 1));
        detour.iter().rev().for_each(|&cell| self.cells.push_front(cell));
        let steps = skipped.unwrap_or(0).saturating_sub(slack).max(1);
        let route = self.cells.iter().copied().take(steps).collect();
        self.cells.rotate_left(steps);
        route
    }

    /// `worths` says for each cell what it is worth to have it on the loop.
    pub fn explore(&self, scene: &Scene, worths: &[usize], random: &mut Random) -> Found {
        let (size, length) = (scene.board.size(), scene.snake().length());
        let slack = self.cells.len() - length;
        let worth = |cell| worths[size.index(cell)].cast_signed();
        let excess = |slack: usize| slack.saturating_sub(EASY_SLACK).cast_signed();
        // For each cell its place on the loop, from 1, and for each place the worth up to there.
        let (mut places, mut totals) = (vec![0; worths.len()], vec![0]);
        for (index, &cell) in self.cells.iter().enumerate() {
            places[size.index(cell)] = index + 1;
            totals.push(totals[index] + worth(cell));
        }

        let (opens, mut found, mut work) = (opening_steps(scene), Found::default(), 0);
        let mut best_detour = -(random.below(RESTLESSNESS + 1) as isize);
        let mut best_meal = (isize::MIN, 0);
        while work < WORK {
            let walk = self.walk(scene, &opens, random);
            work += walk.len() + 1;
            let (mut gained, mut furthest, mut meal) = (0, 0, None);
            for (steps, &cell) in (1..).zip(&walk) {
                gained += worth(cell);
                if scene.foods.contains(&cell) {
                    // By then the tail has left as many cells, less the one that it grows by.
                    meal.get_or_insert((steps, gained - totals[slack + steps - 1]));
                }
                if places[size.index(cell)] <= furthest {
                    continue;
                }
                furthest = places[size.index(cell)];
                let new_slack = slack + steps - furthest;
                let gain = gained - totals[furthest] + excess(slack) - excess(new_slack);
                let taken = &walk[..steps];
                match meal {
                    Some((steps, covered)) if (covered, usize::MAX - new_slack) > best_meal => {
                        best_meal = (covered, usize::MAX - new_slack);
                        found.meal = Some(walk[..steps].to_vec());
                    }
                    None if gain >= best_detour && !self.cells.range(..furthest).eq(taken) => {
                        best_detour = gain;
                        found.detour = taken.to_vec();
                    }
                    _ => {}
                }
            }
        }
        found
    }

    /// It never crosses itself. Half of all walks keep to the loop for a while first.
    fn walk(&self, scene: &Scene, opens: &[usize], random: &mut Random) -> Vec<Cell> {
        let (board, length) = (&scene.board, scene.snake().length());
        let slack = (self.cells.len() - length).min(EASY_SLACK) as u16;
        let lead = usize::from(random.below(2) * random.below(slack + 1));
        let mut walk: Vec<Cell> = self.cells.iter().copied().take(lead).collect();
        let mut meals = 0;
        while walk.len() < LONGEST_WALK.min(length - 1) {
            let from = walk.last().copied().unwrap_or(scene.snake().head().cell);
            let (favourite, sense) = (random.pick(Direction::ALL), random.pick([1, 3]));
            let ahead = |rank: usize| board.destination(from, favourite.turned(rank * sense)).ok();
            let is_clear = |cell: &Cell| {
                opens[board.size().index(*cell)] + meals <= walk.len() + 1 && !walk.contains(cell)
            };
            let Some(cell) = (0..4).filter_map(ahead).find(is_clear) else { break };
            meals += usize::from(scene.foods.contains(&cell));
            walk.push(cell);
        }
        walk
    }
}
