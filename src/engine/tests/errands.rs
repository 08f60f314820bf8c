//! The twists that make food harder to get, as pictures.

use crate::engine::Direction::{self, Down, Left, Right, Up};
use crate::engine::twists::crates::{CAGE, CRATE, MARK};
use crate::engine::twists::drift::WINGS;
use crate::engine::twists::keys::{BOX, KEY};
use crate::engine::twists::shields::SHIELD;
use crate::engine::twists::wires::{FENCE, LIVE_PLUG, PLUG};
use crate::engine::{Game, Obstacle, Piece, PieceKind, Scene, Status};
use crate::testing::picture::{Picture, given, given_seed, given_with};
use crate::testing::players::chase;
use crate::testing::setup;

const CRASH: Status = Status::Lost(Obstacle::Piece);

fn on_food(kind: &'static PieceKind, scene: &Scene, sides: &[Direction]) -> Piece {
    Piece { sides: sides.iter().copied().collect(), ..kind.at(scene.foods[0]) }
}

#[test]
fn a_box_is_deadly_until_a_key_is_fetched() {
    let board = "...... >R.B.. .k.... ...... ......";
    given("keys=on", board).after("..").is(CRASH);
    let mut picture = given("keys=on", board);
    picture.after("D").says("The box is open").shows("...... .v.*.. .D.... ...... ......");
    picture.after("R.U").scores(1);
    assert_eq!([&BOX, &KEY].map(|kind| picture.pieces(kind).len()), [1, 1]);
}

#[test]
fn a_key_opens_the_nearest_box() {
    let mut picture = given("keys=on&foods=2", "B..... ...... >Rk.B. ...... k.....");
    picture.after(".").shows("B..... ...... .>R.*. ...... k.....");
}

#[test]
fn a_crate_slides_ahead_of_the_head_and_opens_the_cage_on_its_mark() {
    let mut picture = given("crates=on", "C..... ...... >Rc.m. ...... ......");
    picture.after(".").says("Pushed the crate").shows("C..... ...... .>Rcm. ...... ......");
    picture.after(".").says("The cage is open").shows("*..... ...... ..>R.. ...... ......");
}

#[test]
fn a_crate_that_is_blocked_or_can_no_longer_get_there_is_replaced() {
    for board in [
        "C...... ....... .m..... ....>Rc ....... ....... .......",
        "C...... ....... .m..... ...>Rc. ....... ....... .......",
        "C...... ....... .m..... ..>Rco. ....... ....... .......",
    ] {
        let mut picture = given("crates=on", board);
        picture.after(".").is(Status::Playing).says("That crate is lost. Here is another");
        assert_eq!([&CAGE, &CRATE, &MARK].map(|kind| picture.pieces(kind).len()), [1, 1, 1]);
        assert!(
            (2..=4)
                .contains(&picture.pieces(&CRATE)[0].cell.distance(picture.pieces(&MARK)[0].cell))
        );
    }
}

#[test]
fn shielded_food_is_eaten_from_an_open_side_and_left_by_any() {
    let shielded = || {
        given_with(0, "shields=on", "..... ..... >R*.. ..... .....", |scene| {
            let shield = on_food(&SHIELD, scene, &[Left, Down, Right]);
            scene.board.edit_barriers(shield.cell, |barriers| barriers.push(shield));
        })
    };
    shielded().after(".").is(CRASH);
    shielded().after("DRU").is(CRASH);
    shielded().after("URD").scores(1).says("Past the shield").after(".").is(Status::Playing);
}

#[test]
fn a_shield_covers_two_sides_or_three() {
    let sides = |seed| Game::new(setup("shields=on"), seed).scene().pieces_of(&SHIELD)[0].sides;
    let counts: Vec<_> = (0..40).map(|seed| sides(seed).iter().count()).collect();
    assert_eq!((counts.iter().min(), counts.iter().max()), (Some(&2), Some(&3)));
}

fn drifting(ways: [Direction; 2], board: &str) -> Picture {
    given_with(0, "drift=on", board, |scene| scene.pieces.push(on_food(&WINGS, scene, &ways)))
}

#[test]
fn food_hops_diagonally_on_every_third_step_and_bounces() {
    let mut picture = drifting([Up, Right], "........ *....... ........ ........ R.......");
    picture.after("..").shows("........ *....... ........ ........ ..R.....");
    picture.after(".").shows(".*...... ........ ........ ........ ...R....");
    picture.after("...").shows("........ ..*..... ........ ........ ......R.");
    let mut picture = drifting([Up, Right], "........ .*o..... ..o..... ........ R.......");
    picture.after("...").shows("..*..... ..o..... ..o..... ........ ...R....");
    let mut picture = drifting([Up, Right], "..o..... .*o..... ..o..... ........ R.......");
    picture.after("...").shows("*.o..... ..o..... ..o..... ........ ...R....");
}

#[test]
fn food_beside_the_head_waits_to_be_caught() {
    let mut picture = drifting([Up, Right], "...... ...... R...*. ......");
    picture
        .after("...")
        .shows("...... ...... ...R*. ......")
        .after(".")
        .says("Caught it")
        .scores(1);
}

#[test]
fn the_fence_falls_when_the_body_lies_on_every_plug_at_once() {
    let mut opened = 0;
    for seed in 0..30 {
        let mut game = Game::new(setup("size=15&length=6&wires=on"), seed);
        let plugs: Vec<_> = game.scene().pieces_of(&PLUG).iter().map(|plug| plug.cell).collect();
        assert_eq!((plugs.len(), game.scene().pieces_of(&FENCE).len()), (2, 1));
        while game.scene().piece_of(&FENCE).is_some() && game.steps() < 60 {
            let live = game.scene().pieces_of(&LIVE_PLUG);
            assert_eq!(live.len(), plugs.iter().filter(|&&it| game.scene().covers(it)).count());
            game.step(Some(chase(&game)));
            let is_joined = plugs.iter().all(|&plug| game.scene().covers(plug));
            assert_eq!(game.scene().piece_of(&FENCE).is_none(), is_joined);
            opened += u32::from(is_joined);
            if game.status() != Status::Playing {
                break;
            }
        }
    }
    assert!(opened >= 25, "{opened}");
}

#[test]
fn a_plug_is_live_only_while_the_body_is_on_it() {
    let wired =
        || given_seed(11, "wires=on", "F....... ........ >>>R.... ........ ........ ........");
    wired()
        .shows("F....... ........ >>>R.p.. .......p ........ ........")
        .after("..")
        .says("On a plug")
        .after("..D")
        .says("The fence is down")
        .shows("*....... ........ .....>>v .......D ........ ........");

    let mut detour = wired();
    detour.after("..U.R");
    assert_eq!([&PLUG, &LIVE_PLUG].map(|kind| detour.pieces(kind).len()), [1, 1]);
    detour.after(".D..").shows("F......v .......v .....p.v .......D ........ ........");
    assert_eq!([&FENCE, &LIVE_PLUG].map(|kind| detour.pieces(kind).len()), [1, 1]);
}
