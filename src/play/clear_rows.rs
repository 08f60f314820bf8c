//! Where a card can lie without hiding what the player needs to see.

use std::ops::Range;

use crate::engine::{Game, Status};

/// The longest run of rows without the head, the cells ahead of it, or what it crashed into.
pub fn clear_rows(game: &Game) -> Range<u8> {
    let (rows, needed) = (game.setup().rows(), needed_rows(game));
    let starts = needed.iter().map(|row| row + 1).chain([0]);
    let end_after = |start| needed.iter().copied().filter(|&row| row >= start).min();
    let runs = starts.map(|start| start..end_after(start).unwrap_or(rows));
    // Before the first step, the sight of the food is worth a row or two.
    let spares_food = |run: &Range<u8>| !game.foods().any(|food| run.contains(&food.y));
    let worth =
        |run: &Range<u8>| run.len() + 2 * usize::from(game.steps() == 0 && spares_food(run));
    runs.max_by_key(worth).unwrap_or_default()
}

fn needed_rows(game: &Game) -> Vec<u8> {
    let scene = game.scene();
    let cells_ahead = match game.status() {
        // A low board could spare no room for more.
        Status::Playing => (game.setup().rows() / 4).min(3),
        Status::Lost(_) => 1,
        Status::Won => 0,
    };
    // A twin matters only if it is the one that crashed.
    let moves = scene.moves(&[]);
    let crashed =
        moves.iter().position(|it| it.landing.is_err() && game.status() != Status::Playing);
    let (board, snake) = (&scene.board, &scene.snakes[crashed.unwrap_or(0)]);
    let mut cell = snake.head().cell;
    let mut rows = vec![cell.y];
    for _ in 0..cells_ahead {
        rows.extend(board.beside(cell, snake.heading).map(|next| next.y));
        cell = board.destination(cell, snake.heading).unwrap_or(cell);
        rows.push(cell.y);
    }
    rows
}
