//! The rules of each twist, as pictures.

use std::collections::HashSet;

use crate::engine::twists::bonus::STAR;
use crate::engine::twists::portals::PORTAL;
use crate::engine::{Cell, Direction, Game, Obstacle, Scene, Status};

use crate::testing::picture::{build_rock, draw, given, given_seed};
use crate::testing::setup;

#[test]
fn walls_and_rocks_kill_and_the_game_says_which() {
    let board = "...* >R#. .o.. ....";
    given("", board).after(".").is(Status::Lost(Obstacle::Wall)).shows(board);
    given("", board).after("D").is(Status::Lost(Obstacle::Rock));
}

#[test]
fn three_quarters_wins_only_where_a_twist_can_obstruct() {
    let board = ">>>v
                 v<<<
                 >>R*
                 ....";
    given("rocks=on", board).is(Status::Playing).after(".").is(Status::Won);
    given("bonus=on&peaceful=on&foods=2", board).after(".").is(Status::Playing);
    for query in ["maze=pillars", "portals=on"] {
        assert_eq!(setup(query).quarters_to_win(), 3, "{query}");
    }
}

#[test]
fn an_eaten_food_is_replaced_and_the_others_stay() {
    let mut picture = given("foods=3", "*... >R*. .... ...*");
    picture.after(".").shows("*... >>R. .... ...*");
    assert_eq!(picture.game.foods().count(), 3);
}

#[test]
fn there_are_fewer_foods_when_the_room_runs_out() {
    let mut picture = given("foods=9", ">>>v v<<< >>>R ....");
    assert_eq!(picture.game.foods().count(), 4);
    assert_eq!(picture.after("DL").game.foods().count(), 2);
    picture.after("..").is(Status::Won);
}

#[test]
fn a_bonus_appears_with_the_fifth_food() {
    let mut picture = given("bonus=on&foods=5", "....... R*****. ....... .......");
    assert_eq!(picture.after("....").game.scene().piece_of(&STAR), None);
    assert!(picture.after(".").game.scene().piece_of(&STAR).is_some());
}

#[test]
fn a_bonus_scores_more_the_sooner_it_is_eaten_and_adds_no_length() {
    let board = ".... >R$. .... ...*";
    given("bonus=on", board).after(".").shows(".... .>R. .... ...*").scores(10);
    let mut late = given("bonus=on", board);
    late.after("URD").shows("..v. ..D. .... ...*").scores(6);
    assert_eq!((late.last_step.bonus, late.game.eaten()), (6, 0));
}

#[test]
fn a_bonus_can_be_eaten_on_its_last_step_and_no_later() {
    given("bonus=on", "R....$. ....... ....... *......").after(".....").scores(2);
    given("bonus=on", "R.....$ ....... ....... *......")
        .after(".....")
        .shows(".....R. ....... ....... *......")
        .after(".")
        .scores(0);
}

#[test]
fn a_bonus_on_the_last_free_cell_blocks_neither_food_nor_the_win() {
    let mut picture = given("bonus=on", ">>>v v<<< >>>v $*L<");
    assert_eq!(picture.after(".").game.scene().piece_of(&STAR), None);
    picture.after(".").is(Status::Won).scores(2);
}

#[test]
fn the_head_comes_out_beyond_the_other_portal_and_the_body_follows() {
    given(
        "portals=on",
        "......*
         >>R@...
         .......
         .@.....
         .......",
    )
    .after(".")
    .shows(
        "......*
         .>>@...
         .......
         .@R....
         .......",
    )
    .after(".U")
    .shows(
        "......*
         ...@...
         ...U...
         .@>^...
         .......",
    )
    .after(".")
    .shows(
        "......*
         ...@...
         .U.^...
         .@.^...
         .......",
    );
}

#[test]
fn the_body_beyond_a_portal_kills() {
    given(
        "portals=on",
        ".....*
         .>R@..
         .^<...
         .@^...
         ..^...",
    )
    .after(".")
    .is(Status::Lost(Obstacle::Body));
}

/// Checks the cells where, over many seeds, the second food leaves its rock.
#[track_caller]
fn rocks_can_land(query: &str, board: &str, expected: &str) {
    let mut sites = HashSet::new();
    let mut last = given(query, board);
    let built = last.game.scene().board.fixtures().len();
    for seed in 0..400 {
        last = given_seed(seed, query, board);
        assert_eq!(last.after(".").game.scene().board.fixtures().len(), built);
        sites
            .extend(last.after(".").game.scene().board.fixtures().get(built).map(|rock| rock.cell));
    }
    let ground = given(query, board).game.scene().board.clone();
    let mut scene = Scene { board: ground, foods: Vec::new(), ..last.game.scene().clone() };
    sites.into_iter().for_each(|cell: Cell| build_rock(&mut scene.board, cell));
    assert_eq!(draw(&scene), expected.split_whitespace().collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_rock_avoids_the_three_cells_ahead_and_makes_no_dead_end() {
    rocks_can_land(
        "rocks=on&foods=2",
        "........
         ........
         R**.....
         ........
         ........",
        "o.oooo.o
         .oooooo.
         >>R...oo
         .oooooo.
         o.oooo.o",
    );
}

#[test]
fn a_rock_never_cuts_the_board_in_two() {
    rocks_can_land(
        "rocks=on&foods=2",
        "...#...
         ...#...
         .......
         ...#...
         ...#...
         **L#...",
        "o.o#o.o
         .o.#.o.
         oo...oo
         ooo#ooo
         .o.#.o.
         L<<#o.o",
    );
}

#[test]
fn no_rock_lands_where_every_cell_would_do_harm() {
    rocks_can_land(
        "rocks=on&foods=2",
        "R**..
         .###.
         .###.
         .....",
        ">>R..
         .###.
         .###.
         .....",
    );
}

#[test]
fn a_blocked_peaceful_snake_waits_with_its_heading_and_step_count() {
    let board = "..>v
                 ..#v
                 *.L<
                 ..o.";
    let mut picture = given("peaceful=on", board);
    picture.after("UD").shows(board).is(Status::Playing);
    assert_eq!((picture.game.steps(), picture.game.elapsed_ms()), (0, 0));
    assert!(!picture.game.is_fatal(Some(Direction::Up)));
    picture.after(".").shows("...v ..#v *L<< ..o.");

    given("peaceful=on", "*.>R .... .... ....").after("..U").shows("*.>R .... .... ....");
}

#[test]
fn a_boxed_in_peaceful_snake_sheds_its_tail_and_keeps_its_score() {
    given(
        "peaceful=on",
        "*L<.
         >>^.
         ^<<.
         ....",
    )
    .after(".")
    .shows(
        "L<<.
         >>^.
         ....
         ....",
    )
    .scores(1)
    .after("D")
    .shows(
        "v<<.
         D>^.
         ....
         ....",
    );
}

#[test]
fn portals_are_placed_by_the_setup_alone() {
    let board = |seed| Game::new(setup("portals=on&start=random"), seed).scene().board.clone();
    assert_eq!(board(1).fixtures(), [(14, 5), (5, 14)].map(|(x, y)| PORTAL.at(Cell { x, y })));
    assert_eq!(board(1), board(2));
}
