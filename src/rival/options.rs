//! What a rival can do on this step, and what it wants, by the rules of whatever twists are on.

use crate::engine::{Cell, Direction, Role, Scene, Segment};

/// In cells each way.
const ALARMING_WITHIN: u8 = 2;

/// The turns that lead to a free cell, each with that cell. Straight on comes first.
pub fn options(scene: &Scene, snake: usize) -> impl Iterator<Item = (Direction, Cell)> {
    let heading = scene.snakes[snake].heading;
    Direction::BENDS
        .into_iter()
        .filter_map(move |quarters| option(scene, snake, heading.turned(quarters), true))
}

/// Where a turn leads, if the snake takes it and it is not sure to kill.
pub fn option(
    scene: &Scene,
    snake: usize,
    turn: Direction,
    tails_stay: bool,
) -> Option<(Direction, Cell)> {
    let cell = scene.stride(snake, turn).ok().filter(|_| scene.takes(snake, turn))?;
    let is_carried = scene.leap_of(snake).is_some();
    (is_carried || scene.snake_in_the_way(cell, tails_stay).is_none()).then_some((turn, cell))
}

/// Those that a search chooses from: the harmless ones, if there are any. A tail may yet leave its cell.
pub fn first_moves(scene: &Scene, snake: usize) -> Vec<(Direction, Cell)> {
    let all = Direction::ALL.into_iter().filter_map(|turn| option(scene, snake, turn, false));
    let harm = |it: (Direction, Cell)| (is_snare(scene, snake, it), is_rash(scene, snake, it.1));
    let all: Vec<_> = all.map(|it| (harm(it), it)).collect();
    let least = all.iter().map(|&(harm, _)| harm).min();
    all.into_iter().filter(|&(harm, _)| Some(harm) == least).map(|(_, it)| it).collect()
}

/// Food that can be eaten, and whatever opens the rest.
pub fn goals(scene: &Scene) -> impl Iterator<Item = Cell> {
    scene.open_foods().chain(scene.prizes())
}

pub fn is_harmful(scene: &Scene, cell: Cell) -> bool {
    scene.cells_of(Role::Harmful).any(|harm| harm == cell)
}

/// Whether a move does harm, or goes towards a danger that is at hand.
pub fn is_rash(scene: &Scene, snake: usize, cell: Cell) -> bool {
    let head = scene.snakes[snake].head().cell;
    let is_nearing =
        |it: Cell| it.span(cell) <= ALARMING_WITHIN && it.distance(cell) < it.distance(head);
    is_harmful(scene, cell) || scene.cells_of(Role::Alarm).any(is_nearing)
}

/// Whether a twist would leave it no move after this one, where the plain rules might.
pub fn is_snare(scene: &Scene, snake: usize, (turn, cell): (Direction, Cell)) -> bool {
    if scene.movement.is_plain() {
        return false;
    }
    let mut next = scene.clone();
    next.snakes[snake].grow(Segment { cell, entered: turn });
    Direction::ALL.into_iter().all(|turn| option(&next, snake, turn, false).is_none())
}
