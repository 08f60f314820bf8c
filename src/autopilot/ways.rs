//! Ways through a scene as it stands, with no thought for what may come.

use crate::engine::{Cell, Direction, Scene, Segment};

/// Where this turn leads, unless it is fatal or one that the rules would ignore.
pub fn landing(scene: &Scene, turn: Direction) -> Option<Cell> {
    scene.landing(Some(turn)).ok().filter(|_| scene.takes(0, turn))
}

pub fn moves(scene: &Scene) -> impl Iterator<Item = Cell> {
    Direction::ALL.into_iter().filter_map(|turn| landing(scene, turn))
}

pub fn imagine(scene: &Scene, route: &[Cell]) -> Scene {
    let mut scene = scene.clone();
    route.iter().for_each(|&cell| advance(&mut scene, cell));
    scene
}

/// Moves the snake in an imagined scene, where no new food appears.
pub fn advance(scene: &mut Scene, cell: Cell) {
    let Scene { board, snakes, foods, .. } = scene;
    let snake = &mut snakes[0];
    let leads_there = |&way: &Direction| board.destination(snake.head().cell, way) == Ok(cell);
    let entered = Direction::ALL.into_iter().find(leads_there).unwrap_or(snake.heading);
    snake.grow(Segment { cell, entered });
    match foods.iter().position(|&food| food == cell) {
        Some(eaten) => _ = foods.swap_remove(eaten),
        None => snake.shed(),
    }
}

/// A shortest way to a prize or a food.
pub fn way_to_food(scene: &Scene) -> Option<Vec<Cell>> {
    let is_wanted = |cell| scene.foods.contains(&cell) || scene.prizes().any(|it| it == cell);
    shortest_way(scene, &is_wanted, &|_| false)
}

/// A shortest way to where the body has been, which the head can then follow for ever.
pub fn way_out(scene: &Scene, avoid: &dyn Fn(Cell) -> bool) -> Option<Vec<Cell>> {
    shortest_way(scene, &|cell| scene.snake().covers(cell), avoid)
}

/// For each cell, the first step from now on which the head may enter it.
pub fn opening_steps(scene: &Scene) -> Vec<usize> {
    let (size, snake) = (scene.board.size(), scene.snake());
    let mut opens = vec![0; size.area().into()];
    for (index, cell) in snake.cells().rev().enumerate() {
        // A snake of two could follow its tail only by reversing, so it waits a step longer.
        opens[size.index(cell)] = index + 1 + usize::from(snake.length() == 2);
    }
    opens
}

/// It counts on the tail moving, except on a step that eats.
fn shortest_way(
    scene: &Scene,
    is_goal: &dyn Fn(Cell) -> bool,
    avoid: &dyn Fn(Cell) -> bool,
) -> Option<Vec<Cell>> {
    let (board, mut opens) = (&scene.board, opening_steps(scene));
    // Each entry is a cell, the tail's steps until then, and the place of the entry before it.
    let mut queue = vec![(scene.snake().head().cell, 0, 0)];
    let mut index = 0;
    loop {
        let &(cell, steps, _) = queue.get(index)?;
        if index > 0 && is_goal(cell) {
            break;
        }
        for direction in Direction::ALL {
            if let Ok(next) = board.destination(cell, direction)
                && opens[board.size().index(next)] <= steps + 1
                && !avoid(next)
            {
                opens[board.size().index(next)] = usize::MAX;
                queue.push((next, steps + usize::from(!scene.foods.contains(&next)), index));
            }
        }
        index += 1;
    }
    let mut route = Vec::new();
    while index > 0 {
        route.push(queue[index].0);
        index = queue[index].2;
    }
    route.reverse();
    Some(route)
}

/// The steps from the head to the tail over free cells, once this route has been taken.
pub fn steps_to_tail(scene: &Scene, route: &[Cell]) -> Option<u16> {
    let scene = imagine(scene, route);
    let (board, snake) = (&scene.board, scene.snake());
    let tail = snake.tail().cell;
    let distances = board.distances(snake.head().cell, &|cell| snake.covers(cell) && cell != tail);
    distances[board.size().index(tail)]
}

/// Whether a step onto this cell leaves no way out, and too little room to wait for one.
pub fn is_dead_end(scene: &Scene, cell: Cell) -> bool {
    let after = imagine(scene, &[cell]);
    let snake = after.snake();
    let is_barred = |cell| after.snake_in_the_way(cell, true) == Some(0);
    let room = after.board.distances(cell, &is_barred).into_iter().flatten().count();
    room < snake.length() && way_out(&after, &|_| false).is_none()
}
