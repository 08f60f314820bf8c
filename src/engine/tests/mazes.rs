//! Every maze, on boards of every shape.

use strum::IntoEnumIterator;

use crate::engine::twists::maze::{self, Maze};
use crate::engine::twists::{TwistSet, portals};
use crate::engine::{Game, Params, Scene, Setup, SetupError, SetupProblem, Size};

use crate::testing::checks::{ensure, ground_is_sound, start_is_safe};
use crate::testing::picture::draw;
use crate::testing::{setup, sizes};

/// Each pairing of walls on or off with portals on or off.
const VARIANTS: [(bool, bool); 4] = [(true, false), (true, true), (false, false), (false, true)];

fn check(maze: Maze, size: Size, (walls, portals): (bool, bool), length: u16) {
    let twists =
        TwistSet::NONE.with(&maze::TWIST, maze as u8).with(&portals::TWIST, portals.into());
    let params = Params { size, walls, length, twists, ..Params::default() };
    let setup = match Setup::new(params) {
        Err(SetupProblem::NoRoom(_)) if size.cols.min(size.rows) < 12 => return,
        setup => setup.unwrap_or_else(|error| panic!("{params:?}: {error}")),
    };
    let game = Game::new(setup, 0);
    ground_is_sound(&game);
    start_is_safe(&game);
    ensure(game.scene().board.fixtures().len() >= 4, "a maze has walls", &game);
}

/// Small boards are where a start or a portal can fail to fit, so they get every combination.
#[test]
fn mazes_are_connected_with_no_dead_end_and_a_safe_start() {
    for maze in Maze::iter() {
        for size in sizes((maze.min_side()..=21).chain([30, 47, 64])) {
            for (variant, length) in variants_at_every_length() {
                check(maze, size, variant, length);
            }
        }
    }
}

/// All 40 combinations on every board would take minutes, so the boards take them in turn.
#[test]
fn mazes_are_sound_on_every_board() {
    let mut combinations = variants_at_every_length().cycle();
    for maze in Maze::iter() {
        for (size, (variant, length)) in
            sizes(maze.min_side()..=Size::MAX_SIDE).zip(&mut combinations)
        {
            check(maze, size, variant, length);
        }
    }
}

fn variants_at_every_length() -> impl Iterator<Item = ((bool, bool), u16)> + Clone {
    (1..=10).flat_map(|length| VARIANTS.map(|variant| (variant, length)))
}

#[test]
fn a_board_too_small_for_a_maze_is_refused() {
    for maze in Maze::iter() {
        let short = maze.min_side() - 1;
        for size in [format!("{short}x64"), format!("64x{short}")] {
            let parsed = format!("size={size}&maze={}", maze.name()).parse::<Setup>();
            let (twist, option, side) = (&maze::TWIST, maze.name(), maze.min_side());
            let problem = SetupProblem::BoardTooSmall { twist, option, side };
            assert_eq!(parsed, Err(SetupError::Problem(problem)));
        }
    }
}

#[test]
fn no_two_mazes_are_alike() {
    for side in [14, 15, 20, 64] {
        let boards: Vec<_> = Maze::iter()
            .map(|maze| setup(&format!("size={side}&maze={}", maze.name())).board())
            .collect();
        for (index, board) in boards.iter().enumerate() {
            assert!(!boards[..index].contains(board), "maze {index} at {side}");
        }
    }
}

#[test]
fn mazes_keep_their_designs() {
    let drawings = Maze::iter().flat_map(|maze| {
        ["15x15", "20x20"].map(|size| {
            let query = format!("size={size}&maze={}&portals=on", maze.name());
            let scene = Scene { foods: Vec::new(), ..Game::new(setup(&query), 0).scene().clone() };
            format!("{query}\n{}\n", draw(&scene))
        })
    });
    let drawn = drawings.collect::<Vec<_>>().join("\n");
    assert!(
        drawn == include_str!("../../../tests/fixtures/mazes.txt"),
        "the mazes are now\n{drawn}"
    );
}
