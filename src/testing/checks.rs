//! What must hold of any game. A failure prints the board.

use crate::engine::{Board, Cell, Direction, Game, Piece, Scene, Terrain};

use super::picture::draw;

/// How many open cells can be walked to from `start`, itself included, with no help from portals.
fn reach(board: &Board, start: Cell, is_barred: &dyn Fn(Cell) -> bool) -> usize {
    let size = board.size();
    let mut seen = vec![false; size.area().into()];
    let mut pending = vec![start];
    seen[size.index(start)] = true;
    let mut count = 0;
    while let Some(cell) = pending.pop() {
        count += 1;
        for next in board.open_neighbours(cell).filter(|&next| !is_barred(next)) {
            if !std::mem::replace(&mut seen[size.index(next)], true) {
                pending.push(next);
            }
        }
    }
    count
}

#[track_caller]
pub fn ensure(holds: bool, rule: &str, game: &Game) {
    assert!(
        holds,
        "broken: {rule}\n{} step {}\n{}",
        game.setup(),
        game.steps(),
        draw(game.scene())
    );
}

pub fn ground_is_sound(game: &Game) {
    let Scene { board, snake, .. } = game.scene();
    let open: Vec<Cell> = board.size().cells().filter(|&cell| board.is_open(cell)).collect();
    ensure(open.len() == board.open_count(), "open cells are counted right", game);
    let reached = reach(board, snake.head().cell, &|_| false);
    ensure(reached == open.len(), "the open cells are connected", game);
    let has_two_ways = |&cell: &Cell| board.open_neighbours(cell).count() >= 2;
    ensure(open.iter().all(has_two_ways), "there is no dead end", game);
    for &Piece { cell, .. } in board.fixtures() {
        if let Terrain::Portal(exit) = board.terrain(cell) {
            ensure(board.terrain(exit) == Terrain::Portal(cell), "portals pair up", game);
            ensure(board.open_neighbours(cell).count() == 4, "a portal's sides are open", game);
        }
    }
}

pub fn pieces_are_sound(game: &Game) {
    let Scene { board, snake, foods, pieces, .. } = game.scene();
    let body: Vec<Cell> = game.snake().collect();
    let leads_to = |pair: &[Cell]| {
        Direction::ALL.into_iter().any(|way| board.destination(pair[1], way) == Ok(pair[0]))
    };
    ensure(body.windows(2).all(leads_to), "the body is connected", game);
    let mut taken = vec![false; board.size().area().into()];
    for &cell in body.iter().chain(foods).chain(pieces.iter().map(|piece| &piece.cell)) {
        let was_taken = std::mem::replace(&mut taken[board.size().index(cell)], true);
        ensure(board.is_open(cell) && !was_taken, "each piece has an open cell to itself", game);
    }
    let covered = board.size().cells().filter(|&cell| snake.covers(cell)).count();
    let covers_body = body.iter().all(|&cell| snake.covers(cell));
    ensure(covers_body && covered == body.len(), "the snake covers just its cells", game);
}

pub fn start_is_safe(game: &Game) {
    pieces_are_sound(game);
    let Scene { board, snake, heading, .. } = game.scene();
    let length = usize::from(game.setup().params().length);
    ensure(snake.length() == length, "the snake has the length asked for", game);

    let is_across = matches!(heading, Direction::Left | Direction::Right);
    let span = if is_across { board.size().cols } else { board.size().rows };
    // Four cells cannot hold a neck, a head and three more.
    let needed = if span == 4 && length > 1 { 1 } else { 3 };
    let is_clear = |&cell: &Cell| board.is_open(cell) && !snake.covers(cell);
    let ahead = |&cell: &Cell| board.beside(cell, *heading).filter(is_clear);
    let run = std::iter::successors(Some(snake.head().cell), ahead).skip(1).take(needed).count();
    ensure(run == needed, "the way ahead is free", game);

    let distances = board.distances(snake.head().cell, &|cell| snake.covers(cell));
    let is_reached = |cell| distances[board.size().index(cell)].is_some();
    let reaches_all = board.size().cells().filter(is_clear).all(is_reached);
    ensure(reaches_all, "the head can reach every free cell", game);
}
