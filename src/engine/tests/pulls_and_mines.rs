//! The twists that act on what a head comes near, as pictures.

use crate::engine::twists::mines::{FUSE, MINE};
use crate::engine::{Cell, Obstacle, Status};
use crate::testing::picture::{Picture, given, given_with};

#[test]
fn food_within_reach_slides_into_the_snakes_path() {
    let mut picture = given("magnet=on", ">R..... .....*. ....... .......");
    picture.after(".").says("Food is sliding to you").shows(".>R..*. ....... ....... .......");
    picture.after(".").shows("..>R*.. ....... ....... .......").after(".").scores(1);
}

#[test]
fn food_out_of_reach_or_behind_a_wall_or_between_two_heads_stays() {
    given("magnet=on", ">R....* ....... ....... .......")
        .after(".")
        .shows(".>R...* ....... ....... .......");
    given("magnet=on", ">R... ..#.. ..*.. .....").after(".").shows(".>R.. ..#.. ..*.. .....");
    given("magnet=on&humans=2", "R...... ...*... ......L .......")
        .after_all("..")
        .shows(".R..... ...*... .....L. .......");
}

/// Under a picture's solid piece lies a food, which a mine has not.
fn among_mines(query: &str, board: &str) -> Picture {
    given_with(0, &format!("mines=on&{query}"), board, |scene| {
        let board = scene.board.clone();
        scene.foods.retain(|&food| board.is_open(food));
    })
}

#[test]
fn a_mine_is_left_where_the_food_was_once_the_snake_is_clear() {
    let mut picture = given("mines=on", "......... ......... >R*...... ......... .........");
    assert_eq!(picture.after("...").pieces(&MINE), []);
    assert_eq!(picture.after(".").pieces(&MINE), [MINE.at(Cell { x: 2, y: 2 })]);
}

#[test]
fn passing_close_lights_a_mine_and_going_on_is_enough_to_get_clear() {
    let mut picture = among_mines("", ">>>R....... .....M..... ........... *..........");
    picture.after(".").says("Mine lit: get 3 cells away in 5 steps");
    for left in [5, 4, 3, 2, 1] {
        assert_eq!(picture.pieces(&FUSE)[0].countdown.unwrap().left, left);
        picture.after(".");
    }
    picture.says("The mine went off").shows("......>>>R. ........... ........... *..........");
}

#[test]
fn a_head_that_lingers_loses_three_points_and_cells_and_one_that_hits_it_crashes() {
    let board = "......... >>>>R**.. .......M. ......... *........";
    let mut picture = among_mines("", board);
    picture.after("..").scores(2).after("RRDDL").says("Caught in the blast").scores(0);
    assert_eq!((picture.game.status(), picture.game.snake().count()), (Status::Playing, 4));
    among_mines("", board).after("...D").is(Status::Lost(Obstacle::Piece));
}

#[test]
fn a_blast_in_a_match_cuts_only_the_snake_that_is_in_it() {
    let board = ".>>>>R... .......M. ......... ......... ......... *........ >>>>R....";
    let mut picture = among_mines("humans=2&walls=off", board);
    ["..", "..", "..", "D.", "D.", "L."].into_iter().for_each(|it| _ = picture.after_all(it));
    assert!(picture.game.snakes().map(Iterator::count).eq([2, 5]));
}
