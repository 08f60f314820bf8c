//! The twists that add something beside the food, as pictures.

use crate::engine::twists::dark::{GLOW, LANTERN};
use crate::engine::twists::nests::EGG;
use crate::engine::twists::poison::POISON;
use crate::engine::{Game, Status};
use crate::testing::picture::{Picture, given};
use crate::testing::setup;

#[test]
fn poison_costs_two_points_and_two_cells_but_not_the_highest_score() {
    // Each meal takes the nearest poison with it.
    let mut picture = given("poison=on&foods=3", "..xxx.... >R***.x.. ......... .........");
    picture.after("....").scores(3).after(".").says("Poisoned").scores(1);
    assert_eq!((picture.game.snake().count(), picture.game.tally()), (3, 3));
}

#[test]
fn poison_leaves_a_snake_its_head() {
    given("poison=on", ".... >Rx. .... *...")
        .after(".")
        .is(Status::Playing)
        .shows(".... ..R. .... *...");
}

#[test]
fn poison_lies_two_steps_from_each_food_and_goes_with_it() {
    for seed in 0..30 {
        let scene = Game::new(setup("poison=on&foods=2"), seed).scene().clone();
        let pairs = scene.foods.iter().zip(scene.pieces_of(&POISON));
        assert_eq!(pairs.map(|(food, it)| food.distance(it.cell)).collect::<Vec<_>>(), [2, 2]);
    }
    let mut picture = given("poison=on", "...x..... >R*...... ......... ......... .........");
    let old = picture.pieces(&POISON)[0];
    assert!(!picture.after(".").pieces(&POISON).contains(&old));
}

#[test]
fn the_light_narrows_with_each_step_down_to_a_floor_and_widens_with_a_meal() {
    let row = format!("R{}*", ".".repeat(38));
    let mut picture =
        given("dark=on", &format!("{row}{}", format!(" {}", ".".repeat(40)).repeat(3)));
    let reach = |picture: &Picture| picture.pieces(&LANTERN)[0].countdown.unwrap().left;
    assert_eq!(reach(picture.after(".")), 47);
    assert_eq!(reach(picture.after(&".".repeat(27)).says("The light is low")), 20);
    assert_eq!(reach(picture.after(&".".repeat(10))), 20);
    assert_eq!(reach(picture.after(".")), 36);
    let lit = [&LANTERN, &GLOW].map(|kind| picture.pieces(kind)[0].cell);
    assert!(lit.into_iter().eq(picture.game.snake().take(1).chain(picture.game.foods())));
}

const NEST: &str = "*...... ....... >>R.... ....e.. ....... .......";

#[test]
fn an_egg_hatches_when_the_snake_goes_round_it() {
    let mut picture = given("nests=on", NEST);
    picture.after("...D.L").scores(0).after(".").says("It hatched").scores(3);
    picture.shows("*...... ....... ....... ....... ...L<<. .......");
}

#[test]
fn an_egg_that_is_only_passed_goes_cold_again() {
    let mut picture = given("nests=on", NEST);
    let left = |picture: &Picture| picture.pieces(&EGG)[0].countdown.unwrap().left;
    assert_eq!(left(picture.after("....U")), 50);
    assert_eq!(left(picture.after(".")), 100);
}

#[test]
fn an_egg_that_is_run_over_breaks() {
    let mut picture = given("nests=on", NEST);
    picture.after("..D").says("The egg broke").is(Status::Playing).scores(0);
    assert_eq!(picture.pieces(&EGG), []);
}
