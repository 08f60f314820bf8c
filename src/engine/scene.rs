//! Everything a player can see, and nothing else: no seed, no future food.

use super::{Board, Cell, MovementRules, Piece, PieceKind, Role, Snake};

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

    pub fn nearest_of(&self, kind: &PieceKind, cell: Cell) -> Option<Piece> {
        self.pieces_of(kind).into_iter().min_by_key(|piece| piece.cell.distance(cell))
    }

    pub fn cells_of(&self, role: Role) -> impl Iterator<Item = Cell> {
        self.pieces.iter().filter(move |piece| piece.kind.role == role).map(|piece| piece.cell)
    }

    pub fn prizes(&self) -> impl Iterator<Item = Cell> {
        self.cells_of(Role::Bonus).chain(self.cells_of(Role::Prize))
    }

    /// The next three cells straight ahead of a snake, or as many as come before something solid.
    pub fn runway(&self, snake: &Snake) -> impl Iterator<Item = Cell> {
        let ahead = |&cell: &Cell| self.board.destination(cell, snake.heading).ok();
        std::iter::successors(Some(snake.head().cell), ahead).skip(1).take(3)
    }

    /// The solid piece that a head is up against.
    pub fn piece_hit(&self) -> Option<&'static PieceKind> {
        let ahead = |snake: &Snake| self.board.beside(snake.head().cell, snake.heading);
        let mut solids = self.board.barriers().iter().chain(self.board.fixtures());
        let is_hit = |cell| self.snakes.iter().any(|snake| ahead(snake) == Some(cell));
        solids.find(|piece| is_hit(piece.cell)).map(|piece| piece.kind)
    }
}
