//! Everything a player can see, and nothing else: no seed, no future food.

use super::{Board, Cell, Direction, Obstacle, Piece, PieceKind, Role, Snake};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub board: Board,
    pub snake: Snake,
    pub heading: Direction,
    pub foods: Vec<Cell>,
    /// Those that come and go. The rest are the board's fixtures.
    pub pieces: Vec<Piece>,
}

impl Scene {
    pub fn new(board: Board, snake: Snake) -> Self {
        Self { board, heading: snake.head().entered, snake, foods: Vec::new(), pieces: Vec::new() }
    }

    /// Whether food could go here. A loose piece does not count: it gives way.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.board.is_open(cell) && !self.snake.covers(cell) && !self.foods.contains(&cell)
    }

    pub fn piece_of(&self, kind: &PieceKind) -> Option<Piece> {
        self.pieces.iter().copied().find(|piece| piece.kind == kind)
    }

    pub fn prizes(&self) -> impl Iterator<Item = Cell> {
        self.pieces.iter().filter(|piece| piece.kind.role == Role::Prize).map(|piece| piece.cell)
    }

    pub fn may_reverse(&self) -> bool {
        self.snake.length() == 1
    }

    /// The way the snake goes when asked for this turn.
    pub fn course(&self, turn: Option<Direction>) -> Direction {
        turn.filter(|&turn| self.may_reverse() || turn != self.heading.opposite())
            .unwrap_or(self.heading)
    }

    /// Where the head lands if asked for this turn, or what it hits.
    pub fn landing(&self, turn: Option<Direction>) -> Result<Cell, Obstacle> {
        let cell = self.board.destination(self.snake.head().cell, self.course(turn))?;
        if self.snake.covers(cell) && cell != self.snake.tail().cell {
            return Err(Obstacle::Body);
        }
        Ok(cell)
    }

    /// The next three cells straight ahead, or as many as come before a wall or a rock.
    pub fn runway(&self) -> impl Iterator<Item = Cell> {
        let ahead = |&cell: &Cell| self.board.destination(cell, self.heading).ok();
        std::iter::successors(Some(self.snake.head().cell), ahead).skip(1).take(3)
    }
}
