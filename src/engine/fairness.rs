//! Where things may be put.
//!
//! A twist that blocks only what [`Scene::may_block`] allows, and clears only what
//! [`Scene::may_clear`] allows, is fair with any other: the clear cells stay joined up with no dead
//! end, and nothing appears in a head's way.

use super::{Cell, Direction, Role, Scene, Terrain};

impl Scene {
    /// Where the twin is when the snake is on this cell. With no twin, the cell itself.
    pub fn twin_of(&self, cell: Cell) -> Cell {
        self.movement.twin_of(cell, self.board.size()).unwrap_or(cell)
    }

    pub fn has_twin(&self) -> bool {
        self.movement.twin_of(self.snake().head().cell, self.board.size()).is_some()
    }

    pub fn with_twin(&self, cell: Cell) -> [Cell; 2] {
        [cell, self.twin_of(cell)]
    }

    /// Whether a head could be here, once the bodies are out of the way.
    pub fn is_clear(&self, cell: Cell) -> bool {
        self.board.is_open(cell) && self.board.is_open(self.twin_of(cell))
    }

    /// Whether food could go here. A bonus does not count: it gives way.
    pub fn is_free(&self, cell: Cell) -> bool {
        let is_taken = |role: Role| role.takes_room() && role != Role::Bonus;
        self.is_clear(cell) && !self.covers(cell) && !self.holds(cell, is_taken)
    }

    /// Whether it is clear, with nothing on it but perhaps a snake.
    pub fn is_bare(&self, cell: Cell) -> bool {
        self.is_clear(cell) && !self.holds(cell, Role::takes_room)
    }

    /// Whether food here would lure no snake into a map's dead end.
    pub fn is_free_and_safe(&self, cell: Cell) -> bool {
        self.is_free(cell) && !self.board.is_dead_end(cell)
    }

    /// Whether a piece could go here.
    pub fn is_vacant(&self, cell: Cell) -> bool {
        self.is_bare(cell) && !self.covers(cell) && !self.board.is_dead_end(cell)
    }

    /// Whether it holds food, or a piece whose role counts.
    fn holds(&self, cell: Cell, counts: fn(Role) -> bool) -> bool {
        let cells = self.with_twin(cell);
        self.has_food_on(cell)
            || self
                .pieces
                .iter()
                .any(|piece| cells.contains(&piece.cell) && counts(piece.kind.role))
    }

    /// On it, or on its twin.
    pub fn has_food_on(&self, cell: Cell) -> bool {
        self.with_twin(cell).iter().any(|cell| self.foods.contains(cell))
    }

    /// The clear cell that way, unless twins would collide in going there.
    pub fn way(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let next = self.board.beside(from, direction)?;
        (self.is_clear(next) && next != self.twin_of(from)).then_some(next)
    }

    pub fn ways(&self, from: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |direction| self.way(from, direction))
    }

    /// Whether it can be entered and left on every side.
    pub fn is_in_the_open(&self, cell: Cell) -> bool {
        self.is_clear(cell) && self.ways(cell).count() == 4
    }

    /// Whether a head is on it, beside it, or would be there within three steps.
    pub fn is_near_a_head(&self, cell: Cell) -> bool {
        self.living().any(|(_, snake)| {
            let head = snake.head().cell;
            let mut near = self.runway(snake).chain(self.board.neighbours(head)).chain([head]);
            near.any(|near| near == cell)
        })
    }

    /// Whether the ways out of a cell are joined by the eight cells round it.
    pub fn can_be_skirted(&self, cell: Cell) -> bool {
        // A twin's cell is out of bounds, whether it is blocked before this one or after.
        [cell, self.twin_of(cell)].into_iter().all(|avoided| {
            let way = |from, direction| self.way(from, direction).filter(|&next| next != avoided);
            let joins_next = |side: Direction| {
                let corner = way(way(cell, side)?, side.turned(1))?;
                way(corner, side.opposite()).and(way(cell, side.turned(1)))
            };
            let sides = Direction::ALL.into_iter().filter_map(|side| way(cell, side)).count();
            sides <= Direction::ALL.into_iter().filter_map(joins_next).count() + 1
        })
    }

    pub fn may_block(&self, cell: Cell) -> bool {
        let blocked = self.with_twin(cell);
        let can_lose_a_side = |neighbour: Cell| match self.board.terrain(neighbour) {
            Terrain::Portal(_) => false,
            _ if self.has_food_on(neighbour) => false,
            _ if !self.is_clear(neighbour) => true,
            _ => self.ways(neighbour).filter(|way| !blocked.contains(way)).count() >= 2,
        };
        self.is_clear(cell)
            && !blocked.iter().any(|&cell| self.is_near_a_head(cell))
            && self.can_be_skirted(cell)
            && self.board.neighbours(cell).all(can_lose_a_side)
    }

    pub fn may_clear(&self, cell: Cell) -> bool {
        self.ways(cell).count() >= 2
    }
}
