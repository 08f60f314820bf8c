//! Where a card or a name tag can lie without hiding what the player needs to see.

use crate::engine::arena::SIGHT;
use crate::engine::{Cell, Game, Role, Status};
use crate::play::control::State;

/// A name tag reaches so many cells from its head, at most.
const TAG_REACH: u8 = 3;

/// Towards the middle, where no edge can cut it off, unless only the other side is clear of food.
pub fn is_tag_below(head: Cell, foods: &[Cell], rows: u8) -> bool {
    let is_near = |food: &&Cell| food.span(head) <= TAG_REACH;
    let mut near = foods.iter().filter(is_near);
    let is_clear_above = head.y >= TAG_REACH && near.clone().all(|food| food.y >= head.y);
    let is_clear_below = head.y + TAG_REACH < rows && near.all(|food| food.y <= head.y);
    if is_clear_above == is_clear_below { head.y < rows / 2 } else { is_clear_below }
}

/// How many rows are on show, and those of them that a card must keep off, from the top.
pub fn rows_in_use(game: &Game, state: State) -> (u8, Vec<u8>) {
    if game.arena().is_some() {
        // The head is in the middle of the view, under its tag. In a pause, the cast is at the top.
        let rows = match state {
            State::Ready | State::Running => SIGHT - 2..SIGHT + 2,
            State::Paused => 0..SIGHT + 2,
            State::Ended => 0..0,
        };
        return (2 * SIGHT + 1, rows.collect());
    }
    let (count, rows) = (game.setup().rows(), rows_of_what_matters(game, state));
    (count, (0..count).filter(|row| rows.contains(row)).collect())
}

fn rows_of_what_matters(game: &Game, state: State) -> Vec<u8> {
    let scene = game.scene();
    if state == State::Ended {
        return crashed(game).flat_map(|snake| way_ahead(game, snake, 1)).collect();
    }
    // A low board could spare no room for more.
    let cells_ahead = (game.setup().rows() / 4).min(3);
    let mut rows: Vec<u8> =
        scene.living().flat_map(|(it, _)| way_ahead(game, it, cells_ahead)).collect();
    // Before the start, the player sizes up the whole layout.
    let fixtures = scene.board.fixtures().iter();
    let fixtures = fixtures.filter(|piece| state == State::Ready || piece.kind.role != Role::Solid);
    let pieces = scene.pieces.iter().chain(scene.board.barriers()).chain(fixtures);
    rows.extend(pieces.map(|piece| piece.cell).chain(game.foods()).map(|cell| cell.y));
    for head in scene.heads().filter(|_| game.versus().is_some()) {
        rows.extend(
            head.y.saturating_sub(TAG_REACH)..(head.y + 1 + TAG_REACH).min(game.setup().rows()),
        );
    }
    rows
}

/// The snakes whose crash ended the game or the round.
fn crashed(game: &Game) -> impl Iterator<Item = usize> {
    let moves = game.scene().moves(&[]);
    (0..moves.len()).filter(move |&snake| match game.versus() {
        Some(versus) => versus.was_ended_by(snake),
        None => moves[snake].landing.is_err() && matches!(game.status(), Status::Lost(_)),
    })
}

/// The rows of a head and of so many cells before it.
fn way_ahead(game: &Game, snake: usize, cells: u8) -> Vec<u8> {
    let (board, snake) = (&game.scene().board, &game.scene().snakes[snake]);
    let mut cell = snake.head().cell;
    let mut rows = vec![cell.y];
    for _ in 0..cells {
        rows.extend(board.beside(cell, snake.heading).map(|next| next.y));
        cell = board.destination(cell, snake.heading).unwrap_or(cell);
        rows.push(cell.y);
    }
    rows
}

/// The stage, with the board in its middle. Lengths are in pixels, down from the stage's top.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub stage_height: f64,
    pub board_height: f64,
    pub rows: u8,
}

impl Room {
    /// With its frame.
    const RIMS: f64 = 20.0;

    /// The top of a card in the tallest free band, as much on the board as it can be, if it fits there.
    pub fn place(self, rows_in_use: &[u8], card_height: f64) -> Option<f64> {
        let board_top = (self.stage_height - self.board_height) / 2.0;
        let top_of =
            |row: u8| board_top + f64::from(row) * self.board_height / f64::from(self.rows);
        let tops = [0.0].into_iter().chain(rows_in_use.iter().map(|&row| top_of(row + 1)));
        let bottoms = rows_in_use.iter().map(|&row| top_of(row)).chain([self.stage_height]);
        let (top, bottom) = tops.zip(bottoms).max_by(|a, b| (a.1 - a.0).total_cmp(&(b.1 - b.0)))?;
        let centred = (top.max(board_top) + bottom.min(top_of(self.rows)) - card_height) / 2.0;
        (bottom - top >= card_height).then(|| centred.min(bottom - card_height).max(top))
    }

    /// How far the board moves down, and its scale, to make way for a card at the stage's top.
    pub fn make_way(self, card_height: f64) -> (f64, f64) {
        let framed = self.board_height + Self::RIMS;
        let scale = ((self.stage_height - card_height) / framed).clamp(0.0, 1.0);
        ((card_height + (framed * scale - self.stage_height) / 2.0).max(0.0), scale)
    }
}
