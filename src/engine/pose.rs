//! Ways for a snake to lie before it moves, and whether they leave it room.

use super::{Board, Cell, Direction, Scene, Segment, Size, Snake};

/// A snake's place: its head, and the way to each further segment from the one before.
pub struct Pose {
    head: Cell,
    heading: Direction,
    backwards: Vec<Direction>,
}

pub fn fixed_scene(board: Board, length: u16) -> Scene {
    fixed_pose(board.size(), length).on(board)
}

/// A snake whose body trails back from this head, and bends only where it must.
pub fn trailing_snake(board: &Board, length: u16, head: Cell, heading: Direction) -> Option<Snake> {
    Some(trailing_pose(board, length, head, heading, Direction::BENDS)?.snake(board.size()))
}

/// Whether no body walls off the cells ahead of a head.
pub fn has_open_runways(scene: &Scene) -> bool {
    let mut ahead = scene.snakes.iter().flat_map(|snake| scene.runway(snake));
    ahead.all(|cell| scene.movement.walled_off_by(scene, cell).is_none())
}

pub fn is_safe(scene: &Scene) -> bool {
    has_room(scene, 3)
}

/// Whether each snake lies on open ground, has a free run of its own, and can reach every free cell.
pub fn has_room(scene: &Scene, run: usize) -> bool {
    let board = &scene.board;
    let mut claimed = vec![false; board.size().area().into()];
    let mut claim = |cell| {
        board.is_open(cell) && !std::mem::replace(&mut claimed[board.size().index(cell)], true)
    };
    has_open_runways(scene)
        && scene.snakes.iter().all(|snake| {
            let span = match snake.heading {
                Direction::Left | Direction::Right => board.size().cols,
                Direction::Up | Direction::Down => board.size().rows,
            };
            let needed = if span > Size::MIN_SIDE || snake.length() == 1 { run } else { 1 };
            let head = snake.head().cell;
            let ahead =
                std::iter::successors(Some(head), |&cell| board.beside(cell, snake.heading));
            snake.cells().all(&mut claim)
                && ahead.skip(1).take(needed).filter(|&cell| claim(cell)).count() == needed
                && {
                    let distances = board.distances(head, &|cell| scene.covers(cell));
                    distances.iter().flatten().count() + scene.total_length() - 1
                        == board.open_count()
                }
        })
}

fn fixed_pose(size: Size, length: u16) -> Pose {
    let Size { cols, .. } = size;
    // Three free cells ahead, except where the neck would then have no cell behind the head.
    let furthest = if cols == Size::MIN_SIDE && length > 1 { 2 } else { cols - 4 };
    let x = (length - 1).max((cols / 4).into()).min(furthest.into()) as u8;
    let head = Cell { x, y: size.middle_row() };
    let mut cell = head;
    let backwards = (1..length).map(|_| {
        let direction = coil(size, cell);
        cell = size.around(cell, direction);
        direction
    });
    Pose { head, heading: Direction::Right, backwards: backwards.collect() }
}

/// The way the body goes on from `cell`: back along the middle row, then up and down the columns
/// above it. It must finish downwards, or it would seal free cells into the top right corner; with
/// an odd number of columns, the last two zigzag down together.
fn coil(size: Size, Cell { x, y }: Cell) -> Direction {
    let middle = size.middle_row();
    if y == middle {
        return if x == 0 { Direction::Up } else { Direction::Left };
    }
    if size.cols % 2 == 1 && x >= size.cols - 2 {
        return match (x == size.cols - 2, y % 2 == 0) {
            (true, true) => Direction::Right,
            (false, false) => Direction::Left,
            _ => Direction::Down,
        };
    }
    match x % 2 {
        0 if y > 0 => Direction::Up,
        1 if y < middle - 1 => Direction::Down,
        _ => Direction::Right,
    }
}

/// A body that trails straight back from the head, and bends only where it must. `bends` are the
/// quarter turns to try, in order.
pub fn trailing_pose(
    board: &Board,
    length: u16,
    head: Cell,
    heading: Direction,
    bends: [usize; 3],
) -> Option<Pose> {
    let size = board.size();
    let mut trail = Snake::new(size, Segment { cell: head, entered: heading.opposite() });
    let mut backwards = Vec::new();
    for _ in 1..length {
        let end = trail.head();
        // The neck lies straight behind the head, or a turn could hit it.
        let choices = if backwards.is_empty() { &bends[..1] } else { &bends[..] };
        let next = choices.iter().find_map(|&bend| {
            let entered = end.entered.turned(bend);
            let cell = size.inside(end.cell, entered)?;
            (board.is_open(cell) && !trail.covers(cell)).then_some(Segment { cell, entered })
        })?;
        backwards.push(next.entered);
        trail.grow(next);
    }
    Some(Pose { head, heading, backwards })
}

/// The fixed pose, with the whole board turned so that the snake has this heading.
pub fn turned_pose(size: Size, length: u16, heading: Direction) -> Pose {
    let Size { cols, rows } = size;
    let unturned = match heading {
        Direction::Left | Direction::Right => size,
        Direction::Up | Direction::Down => Size { cols: rows, rows: cols },
    };
    let Pose { head: Cell { x, y }, backwards, .. } = fixed_pose(unturned, length);
    let (quarters, head) = match heading {
        Direction::Right => (0, Cell { x, y }),
        Direction::Down => (1, Cell { x: cols - 1 - y, y: x }),
        Direction::Left => (2, Cell { x: cols - 1 - x, y: rows - 1 - y }),
        Direction::Up => (3, Cell { x: y, y: rows - 1 - x }),
    };
    let backwards = backwards.iter().map(|direction| direction.turned(quarters)).collect();
    Pose { head, heading, backwards }
}

impl Pose {
    pub fn on(&self, board: Board) -> Scene {
        let snake = self.snake(board.size());
        Scene::new(board, snake)
    }

    fn snake(&self, size: Size) -> Snake {
        let tail = self.backwards.iter().fold(self.head, |cell, &back| size.around(cell, back));
        let entered = self.backwards.last().map_or(self.heading, |back| back.opposite());
        let mut snake = Snake::new(size, Segment { cell: tail, entered });
        for entered in self.backwards.iter().rev().map(|back| back.opposite()) {
            snake.grow(Segment { cell: size.around(snake.head().cell, entered), entered });
        }
        snake
    }
}
