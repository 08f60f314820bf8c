//! The ground a game is played on, and where a move over it leads.

use std::collections::VecDeque;

use super::{Cell, Direction, Piece, Sides, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Open,
    Solid(Obstacle),
    /// Leads to the portal on this other cell.
    Portal(Cell),
    /// For now, it cannot be entered by these sides.
    Barred(Sides),
}

/// What a snake can run into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The edge of a board with walls on.
    Edge,
    /// A wall of a maze.
    Wall,
    /// A rock.
    Rock,
    /// Its own body.
    Body,
    /// Another snake.
    Snake,
    /// Any other solid thing, such as a box or a statue.
    Piece,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    wraps: bool,
    terrain: Vec<Terrain>,
    /// What stands on a cell for good, oldest first.
    fixtures: Vec<Piece>,
    /// Solid pieces that come and go. Several may share a cell.
    barriers: Vec<Piece>,
    /// For each cell, the sides that a head cannot leave it by. Empty while there are none.
    hurdles: Vec<Sides>,
    /// How many cells of a map are out of any snake's reach.
    sealed: usize,
    /// For each cell of a map, whether a snake that goes there cannot come back.
    dead_ends: Vec<bool>,
}

impl Board {
    pub fn new(size: Size, wraps: bool) -> Self {
        let terrain = vec![Terrain::Open; size.area().into()];
        let (fixtures, barriers, hurdles, dead_ends) = Default::default();
        Self { size, wraps, terrain, fixtures, barriers, hurdles, sealed: 0, dead_ends }
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    pub fn terrain(&self, cell: Cell) -> Terrain {
        self.terrain[self.size.index(cell)]
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.terrain(cell) == Terrain::Open
    }

    /// Whether barriers bar it on every side.
    pub fn is_shut(&self, cell: Cell) -> bool {
        self.terrain(cell) == Terrain::Barred(Sides::ALL)
    }

    /// The cells within reach that have no fixture.
    pub fn open_count(&self) -> usize {
        self.terrain.len() - self.fixtures.len() - self.sealed
    }

    /// Takes a cell out of play, if it is open, with nothing to show for it.
    pub fn seal(&mut self, cell: Cell) {
        if self.is_open(cell) {
            self.terrain[self.size.index(cell)] = Terrain::Solid(Obstacle::Wall);
            self.sealed += 1;
        }
    }

    pub fn is_dead_end(&self, cell: Cell) -> bool {
        self.dead_ends.get(self.size.index(cell)) == Some(&true)
    }

    /// A cell with one way out is a dead end, and so is one whose other ways lead only to those.
    pub fn find_dead_ends(&mut self) {
        self.dead_ends = vec![false; self.terrain.len()];
        let mut suspects: Vec<Cell> = self.size.cells().filter(|&it| self.is_open(it)).collect();
        while let Some(cell) = suspects.pop() {
            let exits =
                Direction::ALL.into_iter().filter_map(|way| self.destination(cell, way).ok());
            let exits: Vec<Cell> = exits.filter(|&exit| !self.is_dead_end(exit)).collect();
            if exits.len() < 2 && !self.is_dead_end(cell) {
                self.dead_ends[self.size.index(cell)] = true;
                suspects.extend(exits);
            }
        }
    }

    /// The walls, portals and rocks. The list only ever grows at its end.
    pub fn fixtures(&self) -> &[Piece] {
        &self.fixtures
    }

    /// Puts a fixture on an open cell.
    pub fn build(&mut self, piece: Piece, terrain: Terrain) {
        self.terrain[self.size.index(piece.cell)] = terrain;
        self.fixtures.push(piece);
    }

    pub fn barriers(&self) -> &[Piece] {
        &self.barriers
    }

    /// Adds, changes or removes barriers, all on this cell.
    pub fn edit_barriers(&mut self, cell: Cell, edit: impl FnOnce(&mut Vec<Piece>)) {
        edit(&mut self.barriers);
        let here = self.barriers.iter().filter(|barrier| barrier.cell == cell);
        let sides: Sides = here.flat_map(|barrier| barrier.sides.iter()).collect();
        self.terrain[self.size.index(cell)] =
            sides.iter().next().map_or(Terrain::Open, |_| Terrain::Barred(sides));
    }

    /// Leaves just these sides barred, each from both of its cells.
    pub fn set_hurdles(&mut self, hurdles: impl Iterator<Item = (Cell, Direction)>) {
        self.hurdles.clear();
        for (cell, side) in hurdles {
            self.hurdles.resize(self.terrain.len(), Sides::NONE);
            let beyond = self.beside(cell, side).map(|beyond| (beyond, side.opposite()));
            for (cell, side) in beyond.into_iter().chain([(cell, side)]) {
                let sides = &mut self.hurdles[self.size.index(cell)];
                *sides = sides.iter().chain([side]).collect();
            }
        }
    }

    /// The touching cell that way, whatever is on it.
    pub fn beside(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        if self.wraps {
            Some(self.size.around(cell, direction))
        } else {
            self.size.inside(cell, direction)
        }
    }

    /// The cells that way, from this one on. Without walls it has no end.
    pub fn line(&self, from: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(from), move |&cell| self.beside(cell, direction))
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |direction| self.beside(cell, direction))
    }

    pub fn open_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.neighbours(cell).filter(|&neighbour| self.is_open(neighbour))
    }

    /// Where one move ends, through a portal if there is one.
    pub fn destination(&self, from: Cell, direction: Direction) -> Result<Cell, Obstacle> {
        if self.hurdles.get(self.size.index(from)).is_some_and(|sides| sides.has(direction)) {
            return Err(Obstacle::Piece);
        }
        self.past_hurdles(from, direction)
    }

    /// The same, once any hurdle has gone.
    pub fn past_hurdles(&self, from: Cell, direction: Direction) -> Result<Cell, Obstacle> {
        let cell = self.beside(from, direction).ok_or(Obstacle::Edge)?;
        match self.terrain(cell) {
            Terrain::Barred(sides) if sides.has(direction.opposite()) => Err(Obstacle::Piece),
            Terrain::Open | Terrain::Barred(_) => Ok(cell),
            Terrain::Solid(obstacle) => Err(obstacle),
            // No two ways lead into one portal, so a chain that begins outside them all has an end.
            Terrain::Portal(exit) => self.past_hurdles(exit, direction),
        }
    }

    /// The fewest moves from `start` to each cell, in reading order, never entering an avoided one.
    pub fn distances(&self, start: Cell, avoid: &dyn Fn(Cell) -> bool) -> Vec<Option<u16>> {
        let mut distances = vec![None; self.terrain.len()];
        distances[self.size.index(start)] = Some(0);
        let mut frontier = VecDeque::from([(start, 0)]);
        while let Some((cell, distance)) = frontier.pop_front() {
            for direction in Direction::ALL {
                if let Ok(next) = self.destination(cell, direction)
                    && distances[self.size.index(next)].is_none()
                    && !avoid(next)
                {
                    distances[self.size.index(next)] = Some(distance + 1);
                    frontier.push_back((next, distance + 1));
                }
            }
        }
        distances
    }
}
