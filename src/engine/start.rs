//! Where the snake begins. No start is doomed.

use super::pose::{Pose, fixed_scene, has_open_runways, is_safe, trailing_pose, turned_pose};
use super::{Board, Cell, Direction, Params, Random, Scene, arena, versus};

const RANDOM_ATTEMPTS: u8 = 64;

/// The snakes, placed so that any that the twists add have room too.
pub fn scene(params: &Params, board: Board, seed: u64) -> Scene {
    if params.lineup.is_arena {
        return arena::start(board, seed);
    }
    let random = params.random_start.then(|| random_scene(params, &board, seed));
    // A setup is checked to have a start, so the last resort is never used.
    (random.flatten().or_else(|| usual_scene(params, &board)))
        .unwrap_or_else(|| fixed_scene(board, params.length))
}

/// The fixed start, or a map's. A snake that cannot have it begins near the middle of the board's top left quarter.
pub fn usual_scene(params: &Params, board: &Board) -> Option<Scene> {
    if params.lineup.is_versus() {
        return versus::start(params, board);
    }
    if let Some(map) = &params.map {
        return Some(Scene::new(board.clone(), map.snake(board, params.length)));
    }
    let fixed = fixed_scene(board.clone(), params.length);
    let prepared = params.twists.prepare(fixed.clone());
    if prepared.snakes.len() == 1 && has_open_runways(&prepared) {
        return Some(fixed);
    }
    let ideal = Cell { x: params.size.cols / 4, y: params.size.rows / 4 };
    params.size.cells_from(ideal).find_map(|head| {
        let pose = trailing_pose(board, params.length, head, Direction::Right, Direction::BENDS)?;
        if_safe(&pose, params, board)
    })
}

fn random_scene(params: &Params, board: &Board, seed: u64) -> Option<Scene> {
    let (size, length) = (params.size, params.length);
    let mut random = Random::stream(seed, "start", 0);
    let mut attempt = || {
        let (head, heading) = (size.cell(random.below(size.area())), random.pick(Direction::ALL));
        let bends = random.pick([[0, 1, 3], [0, 3, 1]]);
        if_safe(&trailing_pose(board, length, head, heading, bends)?, params, board)
    };
    (0..RANDOM_ATTEMPTS)
        .find_map(|_| attempt())
        // A very long snake nearly always walls cells off, so it gets the fixed coil, turned.
        .or_else(|| if_safe(&turned_pose(size, length, random.pick(Direction::ALL)), params, board))
}

fn if_safe(pose: &Pose, params: &Params, board: &Board) -> Option<Scene> {
    Some(pose.on(board.clone())).filter(|scene| is_safe(&params.twists.prepare(scene.clone())))
}
