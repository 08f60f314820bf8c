//! The board and the snake that a map gives, and what keeps it from being played.

use super::{Map, MapFault, MapProblem, Mark, portal_numbers};
use crate::engine::twists::maze::WALL;
use crate::engine::twists::portals::PORTAL;
use crate::engine::{
    Board, Cell, CellSet, Direction, Obstacle, Params, Piece, Scene, Segment, Snake, Terrain,
};

/// How many cells the search for a body may try.
const MOST_TRIES: u32 = 20_000;

impl Map {
    /// A copy of a board's walls.
    pub fn traced(board: &Board) -> Self {
        let mut map = Self::blank(board.size());
        let walls = board.fixtures().iter().filter(|piece| piece.kind == &WALL);
        walls.for_each(|wall| map.draw(wall.cell, Mark::Wall));
        map
    }

    pub fn board(&self, wraps: bool) -> Board {
        let (size, mut board) = (self.size, Board::new(self.size, wraps));
        for cell in size.cells().filter(|&cell| self.walls.has(cell)) {
            board.build(WALL.at(cell), Terrain::Solid(Obstacle::Wall));
        }
        for pair in portal_numbers() {
            for cell in self.ends(pair) {
                let exit = self.ends(pair).find(|&end| end != cell);
                let terrain = exit.map_or(Terrain::Solid(Obstacle::Wall), Terrain::Portal);
                board.build(Piece { pair, ..PORTAL.at(cell) }, terrain);
            }
        }
        let distances = board.distances(self.head, &|_| false);
        let out_of_reach = size.cells().filter(|&cell| distances[size.index(cell)].is_none());
        out_of_reach.for_each(|cell| board.seal(cell));
        board.find_dead_ends();
        board
    }

    /// The body winds back from the head, as straight as it can. It is shorter than asked where
    /// there is no room.
    pub fn snake(&self, board: &Board, length: u16) -> Snake {
        let mut trail = self.trail(board, length.into(), 3);
        if trail.len() < length.into() {
            trail = self.trail(board, length.into(), 1);
        }
        let mut entered = trail[trail.len() - 1].entered.opposite();
        let mut segments = trail.iter().rev().map(|back| {
            let entered = std::mem::replace(&mut entered, back.entered.opposite());
            Segment { cell: back.cell, entered }
        });
        let tail = segments.next().unwrap_or(trail[0]);
        let mut snake = Snake::new(self.size, tail);
        segments.for_each(|segment| snake.grow(segment));
        snake.heading = self.heading;
        snake
    }

    /// The way from the head to the tail, which leaves free the food and so many cells ahead.
    fn trail(&self, board: &Board, length: usize, runway: usize) -> Vec<Segment> {
        let mut taken: CellSet = self.foods().collect();
        let ahead = |&cell: &Cell| board.destination(cell, self.heading).ok();
        std::iter::successors(Some(self.head), ahead).take(1 + runway).for_each(|it| taken.add(it));
        let mut trail = vec![Segment { cell: self.head, entered: self.heading.opposite() }];
        // For each cell of the trail, the bends that are still to be tried from it.
        let mut bends = vec![Direction::BENDS.into_iter()];
        let mut longest = trail.clone();
        for _ in 0..MOST_TRIES {
            let (Some(&end), Some(untried)) = (trail.last(), bends.last_mut()) else { break };
            if trail.len() >= length {
                return trail;
            }
            let next = untried.find_map(|bend| {
                let entered: Direction = end.entered.turned(bend);
                let cell = self.size.inside(end.cell, entered)?;
                (board.is_open(cell) && !taken.has(cell)).then_some(Segment { cell, entered })
            });
            if let Some(next) = next {
                taken.add(next.cell);
                trail.push(next);
                bends.push(Direction::BENDS.into_iter());
            } else {
                if trail.len() > longest.len() {
                    longest.clone_from(&trail);
                }
                taken.remove(end.cell);
                trail.pop();
                bends.pop();
            }
        }
        longest
    }

    /// As it starts, with its placed food but none of the pieces that twists put down.
    pub fn scene(&self, params: &Params) -> Scene {
        let board = self.board(!params.walls);
        let snake = self.snake(&board, params.length);
        let mut scene = params.twists.prepare(Scene::new(board, snake));
        if params.lineup.is_versus() {
            scene.snakes.push(scene.snake().mirrored());
        }
        Scene { foods: self.foods().collect(), ..scene }
    }

    /// All that keeps it from being played with these parameters.
    pub fn faults(&self, params: &Params) -> Vec<MapFault> {
        let scene = self.scene(params);
        let problem_at = |cell: Cell| match self.mark(cell) {
            Mark::Portal(pair) if self.ends(pair).count() < 2 => Some(MapProblem::LonePortal),
            Mark::Food if !scene.board.is_open(cell) => Some(MapProblem::FoodOutOfReach),
            Mark::Head(_) if scene.snake().length() < params.length.into() => {
                Some(MapProblem::NoRoomForBody(params.length))
            }
            Mark::Head(_) if scene.snakes.len() == 1 && scene.is_boxed_in(0) => {
                Some(MapProblem::ShutIn)
            }
            mark if scene.snakes[1..].iter().any(|partner| partner.covers(cell)) => {
                let is_free = scene.board.is_open(cell) && !scene.snake().covers(cell);
                (!is_free || mark == Mark::Food).then_some(MapProblem::NoRoomForPartner)
            }
            _ if scene.has_twin() && scene.board.is_open(cell) => {
                (!scene.is_clear(cell) || !scene.may_clear(cell)).then_some(MapProblem::Lopsided)
            }
            _ => None,
        };
        self.size.cells().filter_map(|cell| Some(problem_at(cell)?.at(cell))).collect()
    }
}
