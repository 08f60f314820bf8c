//! Everything a player can see, and nothing else: no seed, no future food.

use std::any::Any;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::{Board, Cell, Direction, Piece, PieceKind, Role, Segment, Size, Snake};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub board: Board,
    /// The player's is the first, and is always there.
    pub snakes: Vec<Snake>,
    pub movement: MovementRules,
    pub foods: Vec<Cell>,
    /// Those that a head can enter. The rest are the board's.
    pub pieces: Vec<Piece>,
}

/// The hooks by which a twist changes how snakes move. The defaults are the plain game's.
///
/// A scene carries them, so that whoever tries moves on it, such as the autopilot, obeys them too.
pub trait Movement: Any + fmt::Debug + Sync {
    /// The turn that a snake takes in place of the one that it was `asked` for, given every seat's.
    fn turn(
        &self,
        _snake: usize,
        asked: Option<Direction>,
        _turns: &[Option<Direction>],
    ) -> Option<Direction> {
        asked
    }

    /// The way that such a head must go next, whatever turn is taken.
    fn sends(&self, _scene: &Scene, _head: Segment) -> Option<Direction> {
        None
    }

    /// Where the next move of a head on this cell ends, whichever way it goes.
    fn leap(&self, _scene: &Scene, _head: Cell) -> Option<Cell> {
        None
    }

    /// The snake whose body makes this cell deadly without lying on it.
    fn walled_off_by(&self, _scene: &Scene, _cell: Cell) -> Option<usize> {
        None
    }

    /// Whether a head can cross what lies on this cell.
    fn lets_cross(&self, _scene: &Scene, _cell: Cell) -> bool {
        false
    }

    /// A head can cross each segment whose number is a multiple of this.
    fn gap_spacing(&self) -> Option<u32> {
        None
    }

    /// Where a second snake is whenever the first is on this cell, if it is tied to the first.
    fn twin_of(&self, _cell: Cell, _size: Size) -> Option<Cell> {
        None
    }
}

/// Those of one game, in the order that they act.
#[derive(Clone, Debug, Default)]
pub struct MovementRules(pub(super) Arc<[&'static dyn Movement]>);

impl Scene {
    pub fn new(board: Board, snake: Snake) -> Self {
        let (foods, pieces) = (Vec::new(), Vec::new());
        Self { board, snakes: vec![snake], movement: MovementRules::default(), foods, pieces }
    }

    pub const fn snake(&self) -> &Snake {
        &self.snakes.as_slice()[0]
    }

    /// Those that are not out, each with its number.
    pub fn living(&self) -> impl Iterator<Item = (usize, &Snake)> {
        self.snakes.iter().enumerate().filter(|(_, snake)| !snake.is_out())
    }

    /// The living snakes that somebody steers, which a twin is not.
    pub fn players(&self) -> impl Iterator<Item = (usize, &Snake)> {
        self.living().filter(|&(number, _)| self.player_of(number) == number)
    }

    pub fn player_of(&self, snake: usize) -> usize {
        if self.has_twin() { 0 } else { snake }
    }

    /// The numbers of a player's own snake and of its twin.
    pub fn snakes_of(&self, player: usize) -> Range<usize> {
        if self.has_twin() { 0..self.snakes.len() } else { player..player + 1 }
    }

    /// The players with a head on a cell that suits.
    pub fn players_on(&self, suits: impl Fn(Cell) -> bool) -> Vec<usize> {
        let there = self.living().filter(|(_, snake)| suits(snake.head().cell));
        let mut players: Vec<_> = there.map(|(number, _)| self.player_of(number)).collect();
        players.dedup();
        players
    }

    pub fn heads(&self) -> impl Iterator<Item = Cell> {
        self.living().map(|(_, snake)| snake.head().cell)
    }

    pub fn has_head_on(&self, cell: Cell) -> bool {
        self.heads().any(|head| head == cell)
    }

    pub fn covers(&self, cell: Cell) -> bool {
        self.snakes.iter().any(|snake| snake.covers(cell))
    }

    pub fn total_length(&self) -> usize {
        self.snakes.iter().map(Snake::length).sum()
    }

    /// Those of this kind that come and go, oldest first.
    pub fn pieces_of(&self, kind: &PieceKind) -> Vec<Piece> {
        let pieces = if kind.role == Role::Solid { self.board.barriers() } else { &self.pieces };
        pieces.iter().copied().filter(|piece| piece.kind == kind).collect()
    }

    pub fn piece_of(&self, kind: &PieceKind) -> Option<Piece> {
        self.pieces_of(kind).first().copied()
    }

    /// The one of this kind on a cell, if it is not solid.
    pub fn piece_on(&self, cell: Cell, kind: &PieceKind) -> Option<Piece> {
        self.pieces.iter().copied().find(|piece| piece.cell == cell && piece.kind == kind)
    }

    pub fn nearest_of(&self, kind: &PieceKind, cell: Cell) -> Option<Piece> {
        self.pieces_of(kind).into_iter().min_by_key(|piece| piece.cell.distance(cell))
    }

    pub fn cells_of(&self, role: Role) -> impl Iterator<Item = Cell> {
        self.pieces.iter().filter(move |piece| piece.kind.role == role).map(|piece| piece.cell)
    }

    /// Those that are not shut in on every side.
    pub fn open_foods(&self) -> impl Iterator<Item = Cell> {
        self.foods.iter().copied().filter(|&food| !self.board.is_shut(food))
    }

    pub fn prizes(&self) -> impl Iterator<Item = Cell> {
        self.cells_of(Role::Bonus).chain(self.cells_of(Role::Prize))
    }

    /// The next three cells straight ahead of a snake, or as many as come before a solid one.
    pub fn runway(&self, snake: &Snake) -> impl Iterator<Item = Cell> {
        let ahead = |&cell: &Cell| self.board.past_hurdles(cell, snake.heading).ok();
        std::iter::successors(Some(snake.head().cell), ahead).skip(1).take(3)
    }

    /// The solid piece that a head is up against.
    pub fn piece_hit(&self) -> Option<&'static PieceKind> {
        self.snakes.iter().find_map(|snake| self.piece_in_the_way(snake.head().cell, snake.heading))
    }

    /// What stands on the side of a cell, or else on the cell beyond, if that stops a head.
    pub fn piece_in_the_way(&self, from: Cell, way: Direction) -> Option<&'static PieceKind> {
        self.board.destination(from, way).err()?;
        let ahead = self.board.beside(from, way)?;
        let parts_them = |piece: &&Piece| {
            let stands_on = |cell, side| piece.cell == cell && piece.sides.has(side);
            piece.kind.role == Role::Hurdle
                && (stands_on(from, way) || stands_on(ahead, way.opposite()))
        };
        let mut solids = self.board.barriers().iter().chain(self.board.fixtures());
        let piece = self.pieces.iter().find(parts_them);
        piece.or_else(|| solids.find(|piece| piece.cell == ahead)).map(|piece| piece.kind)
    }
}
