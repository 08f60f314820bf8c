//! Where several snakes begin: in pairs, each half a circle from its partner, and each on its own row.

use crate::engine::pose::{has_room, trailing_snake};
use crate::engine::{Board, Cell, Direction, Params, Scene, Snake};

/// A snake on every place. Three players have four places, so that each has a partner.
pub fn start(params: &Params, board: &Board) -> Option<Scene> {
    // A small maze may have room for no more than one free cell ahead of each.
    [3, 1].into_iter().find_map(|run| Places { params, board, run }.fill())
}

struct Places<'a> {
    params: &'a Params,
    board: &'a Board,
    run: usize,
}

impl Places<'_> {
    fn fill(&self) -> Option<Scene> {
        let size = self.params.size;
        let x = (self.params.length as u8 - 1).max(size.cols / 4).min(size.cols / 2);
        let y = (size.rows + 1) / 4;
        let is_duel = self.params.lineup.count() == 2;
        // The second pair is the first as seen in a mirror, one row further in.
        let second = Cell { x: size.cols - 1 - x, y };
        let completed = |first: Scene| match is_duel {
            true => Some(first),
            false => self.with_pair(&first.snakes, second, Direction::Left).next(),
        };
        if let Some(map) = &self.params.map {
            return self.paired(&[], map.snake(self.board, self.params.length)).and_then(completed);
        }
        let first = Cell { x, y: y - u8::from(!is_duel) };
        self.with_pair(&[], first, Direction::Right).find_map(completed)
    }

    fn paired(&self, placed: &[Snake], snake: Snake) -> Option<Scene> {
        let snakes = [placed, &[snake.clone(), snake.mirrored()]].concat();
        let scene = Scene { snakes, ..Scene::new(self.board.clone(), snake) };
        has_room(&self.params.twists.prepare(scene.clone()), self.run).then_some(scene)
    }

    /// Each way of adding two snakes to these, from the nearest to the ideal.
    fn with_pair<'a>(
        &'a self,
        placed: &'a [Snake],
        ideal: Cell,
        heading: Direction,
    ) -> impl Iterator<Item = Scene> {
        let size = self.params.size;
        let has_free_row = move |head: &Cell| {
            head.y < size.rows / 2 && placed.iter().all(|snake| snake.head().cell.y != head.y)
        };
        size.cells_from(ideal).filter(has_free_row).filter_map(move |head| {
            self.paired(placed, trailing_snake(self.board, self.params.length, head, heading)?)
        })
    }
}
