//! Every maze, on boards of every shape.

use strum::IntoEnumIterator;

use crate::engine::twists::maze::{self, Maze};
use crate::engine::twists::{TwistSet, portals};
use crate::engine::{Game, Params, Scene, Setup, SetupError, SetupProblem, Size};

use crate::testing::checks::{ensure, ground_is_sound, start_is_safe};
use crate::testing::picture::draw;
use crate::testing::{setup, sizes};

fn check(maze: Maze, size: Size, lengths: &[u16]) {
    for (walls, portals) in [(true, false), (true, true), (false, false), (false, true)] {
        for &length in lengths {
            let twists =
                TwistSet::NONE.with(&maze::TWIST, maze as u8).with(&portals::TWIST, portals.into());
            let params = Params { size, walls, length, twists, ..Params::default() };
            let setup = match Setup::new(params) {
                Err(SetupProblem::NoRoom(_)) if size.cols.min(size.rows) < 12 => continue,
                setup => setup.unwrap_or_else(|error| panic!("{params:?}: {error}")),
            };
            let game = Game::new(setup, 0);
            ground_is_sound(&game);
            start_is_safe(&game);
            ensure(game.scene().board.fixtures().len() >= 4, "a maze has walls", &game);
        }
    }
}

#[test]
fn mazes_are_connected_with_no_dead_end_and_a_safe_start() {
    for maze in Maze::iter() {
        for size in sizes((maze.min_side()..=21).chain([30, 47, 64])) {
            check(maze, size, &[1, 3, 10]);
        }
    }
}

#[test]
#[ignore = "takes some minutes; run it after changing a maze, the portals or the start"]
fn mazes_are_sound_on_every_board_at_every_length() {
    for maze in Maze::iter() {
        for size in sizes(maze.min_side()..=Size::MAX_SIDE) {
            check(maze, size, &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
        }
    }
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
