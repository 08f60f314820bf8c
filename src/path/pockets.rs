//! How far a game among rocks can go. Rocks can leave a pocket, which is ground with one way in,
//! and whoever fetches a food from there does not come out.

use crate::engine::twists::rocks::{can_lose_a_side, falls_on_meal};
use crate::engine::{Board, Cell, Game, Random, cut_cells};

/// The meal at which every food is in a pocket, if that is within so many. It leaves the snake out,
/// whose body turns few foods and rocks from their first choice of cell.
pub fn last_meal(start: &Game, seed: u64, most: u32) -> Option<u32> {
    let (mut board, mut foods) = (start.scene().board.clone(), start.scene().foods.clone());
    let (size, at_once) = (board.size(), foods.len() as u32);
    for meal in 1..=most {
        let Some(eaten) = foods.iter().position(|&food| !is_in_a_pocket(&board, food)) else {
            return Some(meal);
        };
        let head = foods.remove(eaten);
        let is_free =
            |foods: &[Cell], cell| board.is_open(cell) && cell != head && !foods.contains(&cell);
        let next = Random::stream(seed, "food", at_once + meal - 1);
        foods.push(next.first_cell(size, &|cell| is_free(&foods, cell))?);
        if falls_on_meal(meal) {
            let cuts = cut_cells(&board, head);
            let may_fall = |cell| {
                is_free(&foods, cell)
                    && !cuts[size.index(cell)]
                    && board.neighbours(cell).all(|it| can_lose_a_side(&board, it))
            };
            board.seal(Random::stream(seed, "rock", meal).first_cell(size, &may_fall)?);
        }
    }
    None
}

fn is_in_a_pocket(board: &Board, food: Cell) -> bool {
    let cuts = cut_cells(board, food);
    let mut necks = board.size().cells().filter(|&it| it != food && cuts[board.size().index(it)]);
    necks.any(|neck| {
        let room = board.distances(food, &|cell| cell == neck).into_iter().flatten().count();
        room * 2 < board.open_count()
    })
}
