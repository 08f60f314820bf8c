//! Where the snake begins. No start is doomed.

use super::{Board, Cell, Direction, Params, Random, Scene, Segment, Size, Snake};

const RANDOM_ATTEMPTS: u8 = 64;

/// A snake's place: its head, and the way to each further segment from the one before.
struct Pose {
    head: Cell,
    heading: Direction,
    backwards: Vec<Direction>,
}

pub fn scene(params: &Params, board: Board, seed: u64) -> Scene {
    let random = params.random_start.then(|| random_scene(&board, params.length, seed));
    random.flatten().unwrap_or_else(|| fixed_scene(board, params.length))
}

pub fn fixed_scene(board: Board, length: u16) -> Scene {
    fixed_pose(board.size(), length).on(board)
}

/// Whether the snake lies on open ground, has a free run ahead, and can reach every free cell.
pub fn is_safe(scene: &Scene) -> bool {
    let Scene { board, snake, .. } = scene;
    let size = board.size();
    let span = match scene.heading {
        Direction::Left | Direction::Right => size.cols,
        Direction::Up | Direction::Down => size.rows,
    };
    let needed = if span > Size::MIN_SIDE || snake.length() == 1 { 3 } else { 1 };
    let ahead =
        |&cell: &Cell| board.beside(cell, scene.heading).filter(|&next| scene.is_free(next));
    let has_run = std::iter::successors(Some(snake.head().cell), ahead).nth(needed).is_some();
    has_run && snake.cells().all(|cell| board.is_open(cell)) && {
        let distances = board.distances(snake.head().cell, &|cell| snake.covers(cell));
        distances.iter().flatten().count() + snake.length() - 1 == board.open_count()
    }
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

fn random_scene(board: &Board, length: u16, seed: u64) -> Option<Scene> {
    let mut random = Random::stream(seed, "start", 0);
    let safe = |pose: Pose| Some(pose.on(board.clone())).filter(is_safe);
    (0..RANDOM_ATTEMPTS)
        .find_map(|_| safe(wandering_pose(board, length, &mut random)?))
        // A very long snake nearly always walls cells off, so it gets the fixed coil, turned.
        .or_else(|| safe(turned_pose(board.size(), length, random.pick(Direction::ALL))))
}

/// A body that trails straight back from a random head, and bends only where it must.
fn wandering_pose(board: &Board, length: u16, random: &mut Random) -> Option<Pose> {
    let size = board.size();
    let head = size.cell(random.below(size.area()));
    let heading = random.pick(Direction::ALL);
    let bends = random.pick([[0, 1, 3], [0, 3, 1]]);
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
fn turned_pose(size: Size, length: u16, heading: Direction) -> Pose {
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
    fn on(&self, board: Board) -> Scene {
        let size = board.size();
        let tail = self.backwards.iter().fold(self.head, |cell, &back| size.around(cell, back));
        let entered = self.backwards.last().map_or(self.heading, |back| back.opposite());
        let mut snake = Snake::new(size, Segment { cell: tail, entered });
        for entered in self.backwards.iter().rev().map(|back| back.opposite()) {
            snake.grow(Segment { cell: size.around(snake.head().cell, entered), entered });
        }
        Scene::new(board, snake)
    }
}
