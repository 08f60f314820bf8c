//! Where a card can lie without hiding what the player needs to see.

use std::ops::Range;

use crate::engine::{Game, Status};

/// The longest run of rows without a head that matters, the cells ahead of it, or what it hit.
pub fn clear_rows(game: &Game) -> Range<u8> {
    let snakes = snakes_that_matter(game);
    let clear_of_all = clear_of(game, &snakes);
    // The smallest card is that of two people who wait. Any other needs half of the board.
    let is_small = game.round_steps() == 0 && game.setup().lineup().rivals == 0;
    let least = usize::from(game.setup().rows()) / if is_small { 3 } else { 2 };
    if clear_of_all.len() >= least { clear_of_all } else { clear_of(game, &snakes[..1]) }
}

/// Those that have just crashed, or else the people's.
fn snakes_that_matter(game: &Game) -> Vec<usize> {
    let moves = game.scene().moves(&[]);
    let has_crashed = |&snake: &usize| match game.versus() {
        Some(versus) => versus.was_ended_by(snake),
        None => moves[snake].landing.is_err() && game.status() != Status::Playing,
    };
    // Twins crash alike, so one tells all.
    let lineup = game.setup().lineup();
    let crashed: Vec<usize> = (0..moves.len()).filter(has_crashed).take(lineup.count()).collect();
    if crashed.is_empty() { lineup.people().collect() } else { crashed }
}

fn clear_of(game: &Game, snakes: &[usize]) -> Range<u8> {
    let rows = game.setup().rows();
    let needed: Vec<u8> = snakes.iter().flat_map(|&snake| needed_rows(game, snake)).collect();
    let starts = needed.iter().map(|row| row + 1).chain([0]);
    let end_after = |start| needed.iter().copied().filter(|&row| row >= start).min();
    let runs = starts.map(|start| start..end_after(start).unwrap_or(rows));
    // Before a lone snake's first step, the sight of the food is worth a row or two.
    let spares_food = |run: &Range<u8>| !game.foods().any(|food| run.contains(&food.y));
    let is_start = game.steps() == 0 && game.versus().is_none();
    let worth = |run: &Range<u8>| run.len() + 2 * usize::from(is_start && spares_food(run));
    runs.max_by_key(worth).unwrap_or_default()
}

fn needed_rows(game: &Game, snake: usize) -> Vec<u8> {
    let cells_ahead = match game.status() {
        _ if game.round_result().is_some() => 1,
        // A low board could spare no room for more.
        Status::Playing => (game.setup().rows() / 4).min(3),
        Status::Lost(_) => 1,
        Status::Won => 0,
    };
    let (board, snake) = (&game.scene().board, &game.scene().snakes[snake]);
    let mut cell = snake.head().cell;
    let mut rows = vec![cell.y];
    for _ in 0..cells_ahead {
        rows.extend(board.beside(cell, snake.heading).map(|next| next.y));
        cell = board.destination(cell, snake.heading).unwrap_or(cell);
        rows.push(cell.y);
    }
    rows
}
