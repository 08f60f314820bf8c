//! Everything a player can see, and nothing else: no seed, no future food.

use std::ops::Range;

use super::{Board, Cell, Direction, MovementRules, Piece, PieceKind, Role, Snake};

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

impl Scene {
    pub fn new(board: Board, snake: Snake) -> Self {
        let (foods, pieces) = (Vec::new(), Vec::new());
        Self { board, snakes: vec![snake], movement: MovementRules::default(), foods, pieces }
    }

    pub fn obey(&mut self, movement: MovementRules) {
        self.snakes.iter_mut().for_each(|snake| snake.obey(&movement));
        self.movement = movement;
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
