//! What must hold of any game. A failure prints the board.

use std::collections::HashSet;

use crate::engine::twists::{bridges, crates, flip, pairs, realms, wires};
use crate::engine::{Board, Cell, Direction, Game, GameEvent, Piece, Role, Scene, Status, Terrain};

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
    let (board, snake) = (&game.scene().board, game.scene().snake());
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
    let scene = game.scene();
    let Scene { board, snakes, foods, pieces, .. } = scene;
    let mut taken = HashSet::new();
    for snake in snakes {
        let body: Vec<Cell> = snake.cells().collect();
        let leads_to = |pair: &[Cell]| {
            let next = |way| match board.terrain(board.beside(pair[1], way)?) {
                Terrain::Portal(exit) => board.beside(exit, way),
                _ => board.beside(pair[1], way),
            };
            Direction::ALL.into_iter().any(|way| next(way) == Some(pair[0]))
                || pair.iter().all(|&cell| scene.piece_on(cell, &pairs::RIFT).is_some())
        };
        ensure(body.windows(2).all(leads_to), "the body is connected", game);
        let covered: HashSet<Cell> = board.size().cells().filter(|&it| snake.covers(it)).collect();
        ensure(covered == HashSet::from_iter(body), "the snake covers just its cells", game);
        let solid = (snake.tail_number()..=snake.head_number()).filter(|&it| !snake.is_gap(it));
        let mut cells = solid.map(|number| snake.numbered(number).unwrap().cell);
        let is_apart =
            |cell| taken.insert(cell) || scene.piece_on(cell, &bridges::BRIDGE).is_some();
        // A flip puts the whole body in one realm, crossings and all.
        let twists = game.setup().params().twists;
        let may_overlap = twists.has(&flip::TWIST) && twists.has(&realms::TWIST);
        ensure(may_overlap || cells.all(is_apart), "bodies overlap only at gaps and bridges", game);
    }
    if let [snake, twin] = &snakes[..] {
        let opposite = snake.cells().map(|cell| board.size().opposite(cell));
        ensure(twin.cells().eq(opposite), "twins stay alike", game);
    }
    ensure(!board.fixtures().iter().any(|it| scene.covers(it.cell)), "no body is in a wall", game);

    let mut taken: HashSet<Cell> = board.fixtures().iter().map(|fixture| fixture.cell).collect();
    let is_apart = foods.iter().all(|&food| !scene.covers(food) && taken.insert(food));
    ensure(is_apart, "each food has a cell to itself", game);
    for Piece { kind, cell, .. } in pieces {
        let may_be_lain_on = [&crates::MARK, &wires::LIVE_PLUG].contains(kind);
        let is_apart = !kind.role.takes_room()
            || board.is_open(*cell)
                && taken.insert(*cell)
                && (may_be_lain_on || !scene.covers(*cell));
        ensure(is_apart, "each piece has an open cell to itself", game);
    }
}

pub fn start_is_safe(game: &Game) {
    pieces_are_sound(game);
    let (board, snake, heading) = (&game.scene().board, game.scene().snake(), game.heading());
    let length = usize::from(game.setup().params().length);
    ensure(snake.length() == length, "the snake has the length asked for", game);

    let is_across = matches!(heading, Direction::Left | Direction::Right);
    let span = if is_across { board.size().cols } else { board.size().rows };
    // Four cells cannot hold a neck, a head and three more.
    let needed = if span == 4 && length > 1 { 1 } else { 3 };
    let is_clear = |&cell: &Cell| board.is_open(cell) && !snake.covers(cell);
    let ahead = |&cell: &Cell| board.beside(cell, heading).filter(is_clear);
    let run = std::iter::successors(Some(snake.head().cell), ahead).skip(1).take(needed).count();
    ensure(run == needed, "the way ahead is free", game);

    let distances = board.distances(snake.head().cell, &|cell| snake.covers(cell));
    let is_reached = |cell| distances[board.size().index(cell)].is_some();
    let reaches_all = board.size().cells().filter(is_clear).all(is_reached);
    ensure(reaches_all, "the head can reach every free cell", game);
}

/// Whoever follows the events alone must end up with the game's own board.
pub fn events_tell_all(before: &Game, game: &Game) {
    let Scene { mut foods, pieces, board, .. } = before.scene().clone();
    let mut pieces = [&pieces, board.barriers()].concat();
    let (mut fixtures, mut level) = (board.fixtures().to_vec(), before.level());
    let (mut status, mut score) = (Status::Playing, before.score());
    for &event in game.events() {
        match event {
            GameEvent::Moved | GameEvent::Stayed | GameEvent::Reversed(_) | GameEvent::Cue(_) => {}
            GameEvent::Ate(cell) => {
                foods.retain(|&food| food != cell);
                score += 1;
            }
            GameEvent::FoodCame(cell) => foods.push(cell),
            GameEvent::FoodMoved(from, to) => {
                *foods.iter_mut().find(|it| **it == from).unwrap() = to
            }
            GameEvent::Built(piece) => fixtures.push(piece),
            GameEvent::PieceCame(piece) => pieces.push(piece),
            GameEvent::PieceChanged(from, to) => {
                *pieces.iter_mut().find(|it| **it == from).unwrap() = to
            }
            GameEvent::PieceWent(gone) => pieces.retain(|&piece| piece != gone),
            GameEvent::Bonus(points) => score += points,
            GameEvent::Penalty(points) => score -= points,
            GameEvent::Level(new) => level = Some(new),
            GameEvent::Died(obstacle) => status = Status::Lost(obstacle),
            GameEvent::Won => status = Status::Won,
            GameEvent::Crashed(_) | GameEvent::RoundOver { .. } | GameEvent::NextRound => {
                panic!("only a match has {event:?}")
            }
        }
    }
    let scene = game.scene();
    let (solid, loose): (Vec<Piece>, Vec<Piece>) =
        pieces.iter().partition(|it| it.kind.role == Role::Solid);
    let has_board = (&foods, &loose) == (&scene.foods, &scene.pieces)
        && (&solid[..], &fixtures[..]) == (scene.board.barriers(), scene.board.fixtures());
    let has_standing = (level, status, score) == (game.level(), game.status(), game.score());
    ensure(has_board && has_standing, "events tell all", game);
}
