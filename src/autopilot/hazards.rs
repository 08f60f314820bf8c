//! The cells where the next rock would lose the game.

use super::ways::{imagine, way_out};
use crate::engine::twists::rocks::{can_lose_a_side, may_fall};
use crate::engine::{Board, Cell, Scene, cut_cells};

/// The survey's work grows with the square of the area. Beyond this it would hold up a step.
const LARGEST_SURVEYED: u16 = 625;
/// A trap counts as so many pockets, since the food may never fall in a pocket.
const POCKETS_PER_TRAP: usize = 4;
const FORCED_MEALS_PER_POCKET: usize = 2;

/// Marks the cells where a rock would leave a pocket: ground with one way in, and so none out.
pub fn pocket_makers(scene: &Scene) -> Vec<bool> {
    let (board, snake) = (&scene.board, scene.snake());
    let (head, tail) = (snake.head().cell, snake.tail().cell);
    let count_necks = |board: &Board, root| cut_cells(board, root).iter().filter(|&&it| it).count();
    let necks = count_necks(board, head);
    let makes_a_pocket = |cell: Cell| {
        let mut blocked = board.clone();
        blocked.seal(cell);
        count_necks(&blocked, if cell == head { tail } else { head }) > necks
    };
    let is_suspect = |cell: Cell| {
        board.size().area() <= LARGEST_SURVEYED
            && board.is_open(cell)
            && board.neighbours(cell).all(|neighbour| can_lose_a_side(board, neighbour))
    };
    board.size().cells().map(|cell| is_suspect(cell) && makes_a_pocket(cell)).collect()
}

/// What the next meal may bring, and how much of that the snake will risk.
pub struct Hazards<'a> {
    /// `None` if the meal drops no rock. No rock falls on the body, so these can be covered.
    pub pocket_makers: Option<&'a [bool]>,
    /// How many of them may lie bare.
    pub tolerance: usize,
}

impl Hazards<'_> {
    /// Whether a route that ends in a meal leaves a way out, and few enough cells where a rock would
    /// block that or make a pocket.
    pub fn allow(&self, scene: &Scene, route: &[Cell]) -> bool {
        let fed = imagine(scene, route);
        let size = fed.board.size();
        let is_bare = |&cell: &Cell| {
            self.pocket_makers.is_some_and(|marks| marks[size.index(cell)]) && !fed.covers(cell)
        };
        let Some(spare) = self.tolerance.checked_sub(size.cells().filter(is_bare).count()) else {
            return false;
        };
        let Some(way) = way_out(&fed, &|_| false) else { return false };
        let is_vital =
            |&cell: &Cell| !fed.covers(cell) && way_out(&fed, &|it| it == cell).is_none();
        let mut vital = way.into_iter().filter(is_vital);
        if self.pocket_makers.is_none() {
            // Food on such a cell would force the meal that does drop a rock.
            return vital.nth(1 + FORCED_MEALS_PER_POCKET * spare).is_none();
        }
        let may_fall = may_fall(&fed);
        vital.filter(|&cell| may_fall(cell)).nth(spare / POCKETS_PER_TRAP).is_none()
    }
}
