//! The rules of the plain game, as pictures.

use crate::engine::{Obstacle, Status};

use crate::testing::picture::given;
use crate::testing::players::{play, tour};
use crate::testing::setup;

#[test]
fn a_step_takes_the_turn_and_then_moves_one_cell() {
    let mut picture = given(
        "",
        "....*
         .....
         >>R..
         .....",
    );
    picture.after(".UL").shows(
        "....*
         ..L<.
         ...^.
         .....",
    );
    assert_eq!(picture.game.steps(), 3);
    assert!(picture.last_step.moved && !picture.last_step.ate);
}

#[test]
fn a_snake_longer_than_one_ignores_a_reversal() {
    given("", "...* .>R. .... ....").after("L").shows("...* ..>R .... ....").is(Status::Playing);
}

#[test]
fn a_snake_of_length_one_may_reverse() {
    given("", "...* ..R. .... ....").after("L").shows("...* .L.. .... ....");
}

#[test]
fn eating_scores_and_grows_on_the_same_step() {
    let mut picture = given("", ".... >R*. .... ....");
    picture.after(".").shows(".... >>R. .... ....").scores(1);
    assert!(picture.last_step.ate);
    assert_eq!(picture.game.foods().count(), 1);
}

#[test]
fn the_head_may_enter_the_cell_that_the_tail_leaves() {
    given(
        "",
        "...*
         .>v.
         .L<.
         ....",
    )
    .after("U")
    .shows(
        "...*
         .Uv.
         .^<.
         ....",
    )
    .after("RDLURDL")
    .is(Status::Playing);
}

#[test]
fn the_body_kills_and_the_snake_stays_where_it_was() {
    let mut picture = given(
        "",
        "...*
         >>v.
         .L<.
         ....",
    );
    picture.after("U").is(Status::Lost(Obstacle::Body)).shows(
        "...*
         >>v.
         .U<.
         ....",
    );
    assert!(!picture.last_step.moved);
}

#[test]
fn each_edge_kills_with_walls_on() {
    for (turns, board) in [
        ("UU", ".U.* .... .... ...."),
        ("RRR", "...* ...R .... ...."),
        ("DDD", "...* .... .... .D.."),
        ("LL", "...* L... .... ...."),
    ] {
        let mut picture = given("", "...* .R.. .... ....");
        picture.after(turns).is(Status::Lost(Obstacle::Edge)).shows(board);
        assert_eq!(picture.game.steps() as usize, turns.len());
    }
}

#[test]
fn each_edge_leads_to_the_other_side_with_walls_off() {
    given("walls=off", "..... ...>R ..*.. .....").after(".").shows("..... R...> ..*.. .....");
    given("walls=off", "..... L<... ..*.. .....").after(".").shows("..... <...L ..*.. .....");
    given("walls=off", ".U... .^... ..*.. .....").after(".").shows(".^... ..... ..*.. .U...");
    given("walls=off", "..... ..... .v*.. .D...").after(".").shows(".D... ..... ..*.. .v...");
}

#[test]
fn the_body_kills_across_a_wrapped_edge() {
    given(
        "walls=off",
        "v..*
         >>>R
         ....
         ....",
    )
    .after(".")
    .is(Status::Lost(Obstacle::Body));
}

#[test]
fn a_game_that_has_ended_takes_no_more_steps() {
    let mut picture = given("", "*... ..>R .... ....");
    picture.after(".UD").shows("*... ..>R .... ....").is(Status::Lost(Obstacle::Edge));
    assert_eq!(picture.game.steps(), 1);
}

#[test]
fn the_last_food_takes_the_last_free_cell_and_eating_it_wins() {
    let mut picture = given(
        "",
        ">>>v
         v<<<
         >>>v
         .*L<",
    );
    picture.after(".").is(Status::Playing).after(".").is(Status::Won).scores(2).shows(
        ">>>v
         v<<<
         >>>v
         L<<<",
    );
    assert_eq!(picture.game.foods().count(), 0);
}

#[test]
fn a_whole_game_scores_every_cell_but_the_starting_length() {
    for query in ["size=4", "size=7x8&walls=off", "size=20&length=1&foods=9"] {
        let params = *setup(query).params();
        let run = play(setup(query), 1, 200_000, tour);
        assert_eq!(run.game().status(), Status::Won, "{query}");
        assert_eq!(run.game().score(), u32::from(params.size.area() - params.length));
    }
}
