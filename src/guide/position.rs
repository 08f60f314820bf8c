//! What a player needs to know of the board, measured from the first snake's head.

use crate::autopilot::is_dead_end;
use crate::engine::{Cell, Direction, Game, Piece, Role, Scene, Sides, arena};
use crate::text::Text;

/// Nobody could keep more in mind.
const MOST_SIGHTINGS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) head: Cell,
    pub(super) heading: Direction,
    pub(super) score: u32,
    /// Foods and pieces: what to go for now, and then the rest, nearest first.
    pub(super) things: Vec<Sighting>,
    /// What moves on every step: other heads, and a tail that is to become one.
    pub(super) movers: Vec<Sighting>,
    /// In the order of `Direction::ALL`.
    pub(super) sides: [Side; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sighting {
    pub name: Text,
    pub cell: Cell,
    /// What stands over a food, and the sides that it bars.
    pub guard: Option<(Text, Sides)>,
}

/// A straight line from the head. Each of its figures counts the clear cells before something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Side {
    pub direction: Direction,
    /// The way back, which the snake cannot turn to.
    pub is_behind: bool,
    pub first: Option<(u8, Text)>,
    pub danger: Option<u8>,
}

impl Position {
    pub fn of(game: &Game) -> Self {
        let (scene, snake) = (game.scene(), game.scene().snake());
        let head = snake.head().cell;
        let is_told = |cell: &Cell| game.arena().is_none() || cell.span(head) <= arena::SIGHT;
        let heads = scene.heads().filter(|&cell| cell != head).filter(is_told);
        let heads = heads.map(|cell| Sighting { name: Text::OtherHead, cell, guard: None });
        let is_on_tail = |it: &&Piece| it.kind.role == Role::Badge && it.cell == snake.tail().cell;
        Self {
            head,
            heading: snake.heading,
            score: game.score(),
            things: things(scene),
            movers: heads.chain(scene.pieces.iter().filter(is_on_tail).map(sighting)).collect(),
            sides: Direction::ALL.map(|direction| side(game, direction)),
        }
    }

    /// The cells to the right and down from the head.
    pub(super) fn offset(&self, cell: Cell) -> (i16, i16) {
        self.head.offset_to(cell)
    }
}

const fn sighting(piece: &Piece) -> Sighting {
    Sighting { name: piece.kind.label, cell: piece.cell, guard: None }
}

fn things(scene: &Scene) -> Vec<Sighting> {
    let food = |&cell: &Cell| {
        let mut guards = scene.board.barriers().iter().filter(|piece| piece.cell == cell);
        let shut = guards.clone().find(|piece| piece.sides == Sides::ALL);
        let guard = shut.or_else(|| guards.next()).map(|piece| (piece.kind.label, piece.sides));
        (shut.is_none(), Sighting { name: Text::FoodPiece, cell, guard })
    };
    let mut things: Vec<(bool, Sighting)> = scene.foods.iter().map(food).collect();
    let has_an_errand = !things.iter().any(|&(is_goal, _)| is_goal);
    for piece in scene.pieces.iter().chain(scene.board.fixtures()) {
        let role = piece.kind.role;
        if role.takes_room() && role != Role::Solid || role == Role::Alarm {
            things.push((
                has_an_errand && matches!(role, Role::Prize | Role::Cargo),
                sighting(piece),
            ));
        }
    }
    let head = scene.snake().head().cell;
    things.sort_by_key(|(is_goal, it)| (!is_goal, it.cell.distance(head)));
    things.into_iter().map(|(_, it)| it).take(MOST_SIGHTINGS).collect()
}

fn side(game: &Game, direction: Direction) -> Side {
    let (scene, size) = (game.scene(), game.scene().board.size());
    let is_behind = !scene.snake().can_turn(direction);
    let mut side = Side { direction, is_behind, first: None, danger: None };
    // A head that is about to be carried off comes to that cell first, whichever way it turns.
    let mut leap = scene.leap_of(0).filter(|_| !is_behind);
    let mut cell = scene.snake().head().cell;
    for clear in 0..size.cols.max(size.rows) {
        let is_next = clear == 0;
        let peril = is_next.then(|| peril_of_turn(game, direction)).flatten();
        let is_leap = leap.is_some();
        let next = leap.take().map_or_else(|| enter(scene, cell, direction), Ok);
        match next.and_then(|next| peril.map_or(Ok(next), Err)) {
            Err(name) => {
                side.first.get_or_insert((clear, name));
                side.danger.get_or_insert(clear);
                break;
            }
            Ok(next) if is_leap => cell = next,
            Ok(next) => {
                let is_through_portal = scene.board.beside(cell, direction) != Some(next);
                let matters = |role: Role| role.takes_room() || role == Role::Sign;
                let piece = scene.pieces.iter().find(|it| it.cell == next && matters(it.kind.role));
                let name = (is_through_portal.then_some(Text::PortalPiece))
                    .or(scene.foods.contains(&next).then_some(Text::FoodPiece))
                    .or(piece.map(|piece| piece.kind.label));
                side.first = side.first.or(name.map(|name| (clear, name)));
                let is_harmful = piece.is_some_and(|piece| piece.kind.role == Role::Harmful);
                side.danger = side.danger.or(is_harmful.then_some(clear));
                cell = next;
            }
        }
    }
    side
}

/// Where one move ends, or the name of what it hits.
fn enter(scene: &Scene, from: Cell, direction: Direction) -> Result<Cell, Text> {
    let name = |_| scene.piece_in_the_way(from, direction).map_or(Text::WallPiece, |it| it.label);
    let cell = scene.board.destination(from, direction).map_err(name)?;
    match scene.snake_in_the_way(cell, false) {
        Some(_) if !scene.covers(cell) => Err(Text::SleevePiece),
        Some(0) => Err(Text::OwnBody),
        Some(_) => Err(Text::OtherSnake),
        None => Ok(cell),
    }
}

/// What is wrong with a turn onto a cell that is clear.
fn peril_of_turn(game: &Game, turn: Direction) -> Option<Text> {
    let scene = game.scene();
    if !scene.snake().can_turn(turn) {
        return Some(Text::OwnBody);
    }
    if !scene.takes(0, turn) {
        return None;
    }
    // A map with placed food may be won in a dead end, and a rival's body moves as it likes.
    let is_judged =
        game.setup().lineup().is_alone() && !game.setup().map().is_some_and(|it| it.has_food());
    match scene.landing(Some(turn)) {
        Err(_) if scene.has_twin() => Some(Text::TwinWouldCrash),
        Ok(cell) if is_judged && is_dead_end(scene, cell) => Some(Text::DeadEnd),
        _ => None,
    }
}
