//! The twists that change the snake itself, as pictures.

use crate::engine::twists::flip::NEXT_HEAD;
use crate::engine::twists::statues::STONE;
use crate::engine::{Direction, Game, Obstacle, Setup, Status};
use crate::testing::picture::{draw, given};
use crate::testing::setup;

#[test]
fn a_twin_copies_each_move_and_both_grow_when_either_eats() {
    let mut picture = given("mirror=on", "...... >R.... ...... ...... ...... ..*...");
    picture.shows("...... >R.... ...... ...... ....L< ..*...");
    picture.after(".U").shows("..U... ..^... ...... ...... ...v.. ..*D..");
    picture.after("R").scores(1).says("Your twin ate");
    picture.shows("..>R.. ..^... ...... ...... ...v.. ..L<..");
}

#[test]
fn twins_crash_head_on_in_passing_and_into_each_other() {
    let crash = Status::Lost(Obstacle::Snake);
    given("mirror=on", "*.... ..... >R... ..... .....").after(".").is(crash);
    given("mirror=on", "*..... ...... .>R... ...... ......").after(".").is(crash);
    given("mirror=on", "*..... ...... .>>R.. ...... ...... ......").after("D").is(crash);
}

#[test]
fn a_head_may_follow_the_other_tail() {
    let mut picture = given("mirror=on", "*..... ...... ..>R.. ...... ...... ......");
    picture.after("D").is(Status::Playing).shows("*..... ...... ..Uv.. ..^D.. ...... ......");
}

#[test]
fn what_only_the_twin_hits_ends_the_game() {
    let board = "*..... >R.... ...... ...... ...o.. ......";
    given("mirror=on", board).after(".").is(Status::Lost(Obstacle::Rock));
}

#[test]
fn twins_start_on_rows_of_their_own_with_a_pivot_on_a_centre_cell() {
    let mut scene = Game::new(setup("size=7x5&mirror=on"), 0).scene().clone();
    scene.foods.clear();
    assert_eq!(draw(&scene), "v......\n>R.....\n...+...\n.....L<\n......^");
    assert_eq!("size=4&length=8&mirror=on".parse::<Setup>().unwrap_err().parameter(), "length");
}

#[test]
fn the_head_crosses_a_gap_but_not_the_cell_beside_it() {
    let board = "*...... ....... >>>>>>v .....L< ....... .......";
    given("gaps=on", board).shows("*...... ....... >:>:>:v .....L: ....... .......");
    given("gaps=on", board).after("U").says("Through a gap").after(".").is(Status::Playing);
    given("gaps=on", board).after(".U").is(Status::Lost(Obstacle::Body));
    given("", board).after("U").is(Status::Lost(Obstacle::Body));
}

#[test]
fn a_meal_flips_the_snake_and_adds_a_beat() {
    let mut picture = given("flip=on&speed=200", "..... ..... .v... .>R*. .....");
    let pointer = picture.pieces(&NEXT_HEAD)[0];
    assert!(pointer.sides.iter().eq([Direction::Up]));
    picture.after(".").says("Head and tail changed places").shows("..... ..... .U... .^<<. .....");
    assert_eq!(picture.game.delay_ms(), 600);
    assert_eq!(picture.after(".").game.delay_ms(), 200);
    assert_eq!(picture.game.elapsed_ms(), 800);
}

#[test]
fn a_snake_whose_tail_is_boxed_in_does_not_flip() {
    given("flip=on", "v>R*. >^... ..... .....").after(".").shows("v>>R. >^... ..... .....");
}

#[test]
fn a_flip_leaves_the_gaps_where_they_are() {
    let mut picture = given("flip=on&gaps=on", "....... .>>>R*. ....... .......");
    picture.after(".").shows("....... .L:<:<. ....... .......");
}

#[test]
fn a_meal_leaves_the_body_behind_the_neck_in_stone() {
    let mut picture =
        given("statues=on&foods=2", "........ ........ .>>>R*.. ........ ........ *.......");
    picture.after(".").says("A statue stays behind").after("UL..");
    picture.shows("........ ..L<<<.. .sss.^.. ........ ........ *.......");
    picture.after("D").is(Status::Lost(Obstacle::Piece));
    assert_eq!(picture.game.scene().piece_hit(), Some(&STONE));
}

#[test]
fn a_statue_goes_with_the_third_food_after_its_own() {
    let board = "............. ............. .>R*.*.*.*... ............. .............";
    let mut picture = given("statues=on&foods=4", board);
    let first = picture.after(".").pieces(&STONE)[0].cell;
    for is_there in [true, true, false] {
        assert_eq!(!picture.after("..").game.scene().board.is_open(first), is_there);
    }
}

#[test]
fn a_statue_never_walls_the_board_in_two() {
    let mut picture = given("statues=on", "..v..... ..v..... ..v..... ..v..... ..v..... ..>>>R*.");
    let cells: Vec<_> =
        picture.after(".").pieces(&STONE).iter().map(|it| (it.cell.x, it.cell.y)).collect();
    assert_eq!(cells, [(2, 0), (2, 1), (2, 2), (2, 3), (2, 4), (4, 5)]);
}
