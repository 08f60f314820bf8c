//! How a position looks to the lookahead, which knows pieces only by their roles.

use crate::engine::{Board, Cell, Piece, Random, Role, Scene};

/// What a prize is worth in steps, beyond the way to it, and what a push costs.
const STEPS_PER_PRIZE: usize = 6;
const STEPS_PER_PUSH: usize = 4;
/// Each takes a search of the board, and a map may place thousands.
const MOST_GOALS: usize = 32;

/// The steps to each place that has been asked about, round all that is solid.
#[derive(Clone, Debug)]
pub struct Distances {
    board: Board,
    maps: Vec<(Cell, Vec<Option<u16>>)>,
}

impl Distances {
    pub fn new(scene: &Scene) -> Self {
        Self { board: scene.board.clone(), maps: Vec::new() }
    }

    /// A guess at the steps to the next progress.
    pub fn steps_left(&mut self, scene: &Scene) -> usize {
        let goals = scene.open_foods().chain(scene.prizes()).chain(scene.cells_of(Role::Cargo));
        let mut trips: Vec<_> =
            goals.flat_map(|goal| scene.heads().map(move |head| (head, goal))).collect();
        let most = MOST_GOALS * scene.snakes.len();
        if trips.len() > most {
            trips.select_nth_unstable_by_key(most, |(head, goal)| head.distance(*goal));
        }
        let walk = trips
            .into_iter()
            .take(most)
            .map(|(head, goal)| self.between(head, goal))
            .min()
            .unwrap_or(0);
        let loads = scene.cells_of(Role::Cargo).zip(scene.cells_of(Role::Target));
        let pushes: usize = loads.map(|(cargo, target)| self.between(cargo, target)).sum();
        walk + STEPS_PER_PRIZE * scene.prizes().count() + STEPS_PER_PUSH * pushes
    }

    fn between(&mut self, from: Cell, to: Cell) -> usize {
        let place = self.maps.iter().position(|&(cell, _)| cell == to).unwrap_or_else(|| {
            self.maps.push((to, self.board.distances(to, &|_| false)));
            self.maps.len() - 1
        });
        let size = self.board.size();
        self.maps[place].1[size.index(from)].unwrap_or(size.area()).into()
    }
}

/// It tells positions apart by the head and by what lies about, but not by the body.
pub fn fingerprint(scene: &Scene) -> u64 {
    let print = |piece: &Piece| {
        let Piece { kind, cell, countdown, .. } = *piece;
        let ripeness = countdown.filter(|_| kind.role == Role::Prize).map_or(0, |it| it.left as u8);
        [ripeness, kind.mark as u8, cell.x, cell.y]
    };
    let pieces = scene.pieces.iter().filter(|it| it.kind.role.takes_room()).map(print);
    let foods = scene.foods.iter().map(|food| [0, b'*', food.x, food.y]);
    let (head, heading) = (scene.snake().head().cell, scene.snake().heading);
    let all = pieces.chain(foods).chain([[0, heading as u8, head.x, head.y]]);
    all.fold(0, |hash, bytes| Random::new(hash ^ u64::from(u32::from_be_bytes(bytes))).next_u64())
}

/// How many cells the head can reach, or `usize::MAX` if that is plenty or it can follow a tail.
pub fn room(scene: &Scene) -> usize {
    let is_barred = |cell| !scene.is_clear(cell) || scene.snake_in_the_way(cell, false).is_some();
    let distances = scene.board.distances(scene.snake().head().cell, &is_barred);
    let is_reached = |cell| distances[scene.board.size().index(cell)].is_some();
    let count = distances.iter().flatten().count();
    let follows_a_tail = scene.snakes.iter().any(|snake| is_reached(snake.tail().cell));
    if follows_a_tail || count > 3 * scene.total_length() { usize::MAX } else { count }
}
