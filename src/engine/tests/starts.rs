//! Where the snake begins.

use std::collections::HashSet;

use crate::engine::twists::{TwistSet, portals};
use crate::engine::{Direction, Game, Params, Scene, Setup, SetupError, SetupProblem};

use crate::testing::checks::{ensure, ground_is_sound, start_is_safe};
use crate::testing::picture::draw;
use crate::testing::{setup, sizes};

#[track_caller]
fn starts_as(query: &str, expected: &str) {
    let scene = Scene { foods: Vec::new(), ..Game::new(setup(query), 0).scene().clone() };
    assert_eq!(draw(&scene), expected.split_whitespace().collect::<Vec<_>>().join("\n"));
}

#[test]
fn the_fixed_start_is_on_the_middle_row_heading_right() {
    starts_as(
        "size=12x4",
        "............
         ............
         .>>R........
         ............",
    );
}

#[test]
fn a_snake_too_long_for_the_row_is_coiled_above_it() {
    starts_as(
        "size=7x6&length=21",
        "v<v<v<<
         v^v^v..
         v^<^<..
         >>>R...
         .......
         .......",
    );
}

#[test]
fn the_fixed_start_is_safe_at_every_length() {
    for size in sizes((4..=13).chain([20, 63, 64])) {
        let longest = size.area() / 2;
        let is_worth_trying = |&length: &u16| length < 80 || length + 8 > longest;
        for length in (1..=longest).filter(is_worth_trying) {
            let params = Params { size, length, ..Params::default() };
            let game = Game::new(Setup::new(params).unwrap(), 0);
            start_is_safe(&game);
            let is_on_middle_row = game.scene().snake().head().cell.y == size.rows / 2;
            ensure(is_on_middle_row && game.heading() == Direction::Right, "it heads right", &game);
        }
    }
}

#[test]
fn no_random_start_is_doomed() {
    for size in sizes([4, 5, 6, 9, 20].into_iter()) {
        for length in [1, 2, 3, 8, size.area() / 3, size.area() / 2] {
            for seed in 0..20 {
                let (walls, random_start) = (seed % 2 == 0, true);
                let params = Params { size, length, walls, random_start, ..Params::default() };
                start_is_safe(&Game::new(Setup::new(params).unwrap(), seed));
            }
        }
    }
}

#[test]
fn random_starts_vary_in_place_and_heading() {
    let start = |seed| Game::new(setup("length=10&start=random"), seed);
    let games: Vec<Game> = (0..400).map(start).collect();
    let places: HashSet<_> = games.iter().map(|game| game.scene().snake().head().cell).collect();
    assert!(places.len() > 200, "{} places", places.len());
    for heading in Direction::ALL {
        assert!(games.iter().filter(|game| game.heading() == heading).count() > 60);
    }
}

#[test]
fn portals_keep_the_start_clear_and_fit_any_board_from_7x7() {
    for size in sizes((4..=12).chain([33, 64])) {
        for (length, walls) in (1..=10).flat_map(|length| [(length, true), (length, false)]) {
            let twists = TwistSet::NONE.with(&portals::TWIST, 1);
            let params = Params { size, length, walls, twists, ..Params::default() };
            match Setup::new(params) {
                Ok(setup) => {
                    let game = Game::new(setup, 0);
                    start_is_safe(&game);
                    ground_is_sound(&game);
                    ensure(game.scene().board.fixtures().len() == 2, "two portals", &game);
                }
                Err(error) => assert!(size.cols.min(size.rows) < 7, "{params:?}: {error}"),
            }
        }
    }
}

#[test]
fn a_board_too_small_for_portals_is_refused() {
    assert_eq!(
        "size=4&portals=on".parse::<Setup>(),
        Err(SetupError::Problem(SetupProblem::NoRoom(&portals::TWIST)))
    );
}
