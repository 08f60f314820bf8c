//! The twists that change where a head can go, as pictures.

use crate::engine::twists::{arrows, bridges, gates, pairs, realms};
use crate::engine::{Cell, Direction, Game, Obstacle, Piece, Setup, Status};
use crate::testing::picture::{Picture, given, given_with};
use crate::testing::setup;

const BITTEN: Status = Status::Lost(Obstacle::Body);

const fn at(x: u8, y: u8) -> Cell {
    Cell { x, y }
}

#[test]
fn the_move_after_one_of_a_pair_lands_on_the_other_whichever_way_it_turns() {
    let board = ".>>R* ..... ..... .*... .....";
    let mut picture = given("pairs=on&speed=200", board);
    picture.after(".").scores(1).shows(".>>>R ..... ..... .*... .....");
    picture
        .after(".")
        .scores(2)
        .says("Carried to the other food")
        .shows(".>>>> ..... ..... .R... .....");
    assert_eq!((picture.game.delay_ms(), picture.game.foods().count()), (600, 2));
    given("pairs=on", board).after(".D").shows(".>>>v ..... ..... .D... .....");
}

#[test]
fn after_a_flip_it_is_the_new_head_that_is_carried() {
    let mut picture = given("pairs=on&flip=on", "...... .>>R*. ...... ...*.. ......");
    picture.after(".").shows("...... .L<<<. ...... ...*.. ......").after(".").scores(2);
}

#[test]
fn a_rift_lasts_while_the_body_runs_through_it() {
    let mut picture = given("pairs=on", "R*......... ........... ........... *..........");
    let rifts = |picture: &mut Picture| picture.pieces(&pairs::RIFT).len();
    assert_eq!(rifts(picture.after("..")), 2);
    assert_eq!(rifts(picture.after("..")), 1);
}

#[test]
fn each_food_has_one_partner() {
    for (foods, count) in [(1, 2), (2, 2), (3, 4), (9, 10)] {
        let game = Game::new(setup(&format!("pairs=on&foods={foods}")), 1);
        let mut numbers: Vec<_> = game.scene().pieces.iter().map(|ring| ring.pair).collect();
        numbers.sort_unstable();
        assert_eq!(game.foods().count(), count);
        assert!(numbers.into_iter().eq((1..).flat_map(|pair| [pair; 2]).take(count)));
    }
}

#[test]
fn no_head_is_carried_into_a_box() {
    let mut picture =
        given("pairs=on&keys=on", "....... >R*.... ....... ....... ...B... ....... .......");
    assert_eq!(picture.after("..").scores(1).game.snake().next(), Some(at(3, 1)));
}

#[test]
fn a_sleeve_kills_beside_the_body_and_not_a_lane_further_out() {
    let board = "*...... >>>>>R. ....... ....... .......";
    given("sleeve=on", board).after("D").is(Status::Playing).after("L").is(BITTEN);
    given("sleeve=on", board).after("DDLLL").is(Status::Playing);
    given("", board).after("DL").is(Status::Playing);
}

#[test]
fn a_tail_has_no_sleeve_and_another_snake_has() {
    given("sleeve=on", "*.... .>R.. ..... .....").after("DL").is(Status::Playing);
    let mut picture = given("sleeve=on&humans=2", "*...... >>>>R.. ....... ...U... .......");
    assert_eq!(picture.after_all("..").game.scene().living().count(), 1);
}

#[test]
fn a_quarter_of_the_board_wins_with_a_sleeve_and_no_start_is_walled_in() {
    assert_eq!(Game::new(setup("size=16&sleeve=on"), 0).growth_to_win(), 61);
    assert!("size=4&length=4&sleeve=on".parse::<Setup>().is_err());
    for side in 7..12 {
        let mut game = Game::new(setup(&format!("size={side}&length=10&sleeve=on")), 0);
        assert!((0..3).all(|_| game.step(None).moved), "{side}");
    }
}

#[test]
fn a_meal_makes_the_body_faint_and_the_next_makes_it_solid_again() {
    let board = "....... >>>>>R* ....... ....... .......";
    let mut picture = given("realms=on", board);
    picture.after(".").says("The worlds swapped");
    assert!(picture.game.snake().skip(1).all(|it| !picture.game.scene().snake().bars(it, true)));
    let looped = |query, board| given(query, board).after(".DLU").game.status();
    assert_eq!(looped("realms=on", board), Status::Playing);
    assert_eq!(looped("", board), BITTEN);
    assert_eq!(looped("realms=on", "....... >>>>>R* ......* ....... ......."), BITTEN);
}

#[test]
fn each_meal_swaps_the_solid_blocks_and_the_faint() {
    let cells = |pieces: Vec<Piece>| pieces.iter().map(|it| (it.cell, it.pair)).collect::<Vec<_>>();
    let mut picture =
        given("realms=on", &format!(">R*............ {}", "............... ".repeat(14)));
    let [solid, faint] = [&realms::BLOCK, &realms::PHANTOM].map(|it| cells(picture.pieces(it)));
    assert_eq!((solid.len(), faint.len()), (6, 6));
    let [now_solid, now_faint] = {
        picture.after(".");
        [&realms::BLOCK, &realms::PHANTOM].map(|it| cells(picture.pieces(it)))
    };
    assert!(now_solid.len() >= 4 && now_solid.iter().all(|block| faint.contains(block)));
    assert!(solid.iter().all(|block| now_faint.contains(block)));
}

/// Without walls, it goes round and round one row, which a gate stands across.
fn before_a_gate() -> Game {
    let games = (0..).map(|seed| Game::new(setup("size=20x7&walls=off&gates=on"), seed));
    let is_on_row = |it: &&Piece| it.cell.y == 3 && it.sides.has(Direction::Right);
    let mut games = games.filter(|game| game.foods().all(|food| food.y != 3));
    games
        .find(|game| game.scene().pieces.iter().filter(is_on_row).map(|it| it.cell.x).eq([8]))
        .unwrap()
}

#[test]
fn a_gate_shuts_behind_the_tail_and_then_kills() {
    let mut game = before_a_gate();
    let is_shut = |game: &Game| game.scene().board.destination(at(8, 3), Direction::Right).is_err();
    while game.snake().any(|cell| cell.x <= 8) {
        assert!(!is_shut(&game) && game.step(None).moved);
    }
    assert_eq!(game.scene().pieces_of(&gates::SHUT_LEAF).len(), 3);
    assert!(is_shut(&game) && game.scene().board.destination(at(9, 3), Direction::Left).is_err());
    while game.step(None).moved {}
    assert_eq!(
        (game.status(), game.snake().next()),
        (Status::Lost(Obstacle::Piece), Some(at(8, 3)))
    );
    assert_eq!(game.scene().piece_hit(), Some(&gates::SHUT_LEAF));
}

#[test]
fn a_gate_opens_again_after_40_steps() {
    let mut game = before_a_gate();
    let is_shut = |game: &Game| game.scene().piece_on(at(8, 3), &gates::SHUT_LEAF).is_some();
    while !is_shut(&game) {
        game.step(None);
    }
    let shut_on = game.steps();
    while is_shut(&game) {
        assert!(game.step(Some(game.heading().turned(1))).moved);
    }
    assert_eq!(game.steps() - shut_on, 40);
}

#[test]
fn a_turn_leaves_an_arrow_which_turns_the_head_once() {
    let mut picture = given("arrows=on", "*..... ...... ..R... ...... ...... ......");
    let arrows = |picture: &Picture| picture.pieces(&arrows::ARROWS[Direction::Down as usize]);
    assert_eq!(arrows(picture.after("D"))[0].cell, at(2, 2));
    picture.after("LUR").says("An arrow sends you down");
    picture.after("U").shows("*..... ...... ...... ..D... ...... ......");
    assert_eq!(arrows(&picture), []);
}

#[test]
fn an_arrow_can_turn_a_head_into_a_body_but_not_back_or_into_a_wall() {
    let with = |way: Direction, board| {
        let arrow = arrows::ARROWS[way as usize].at(at(2, 1)).with_countdown(5, 5);
        given_with(0, "arrows=on", board, |scene| scene.pieces.push(arrow))
            .after("..")
            .game
            .status()
    };
    assert_eq!(with(Direction::Down, "*.... >R... ^<<<< ....^"), BITTEN);
    assert_eq!(with(Direction::Left, "*.... >R... ..... ....."), Status::Playing);
    assert_eq!(with(Direction::Down, "*.... >R... ..o.. ....."), Status::Playing);
}

#[test]
fn an_arrow_wears_out_in_fifty_steps() {
    let mut picture = given("arrows=on&walls=off", "*.... ..R.. ..... .....");
    let down =
        |picture: &mut Picture| picture.pieces(&arrows::ARROWS[Direction::Down as usize]).len();
    assert_eq!(down(picture.after("DR").after(&".".repeat(47))), 1);
    assert_eq!(down(picture.after(".")), 0);
}

#[test]
fn a_head_crosses_its_body_on_a_bridge_alone() {
    let board = "*...... ....... >>>>>>v .....L< ....... .......";
    let with_bridge = |x| {
        // With so many, chance adds none.
        let cells = [at(x, 2), at(0, 4), at(2, 4), at(4, 4), at(6, 4)];
        given_with(0, "bridges=on", board, |scene| {
            scene.pieces.extend(cells.map(|it| bridges::BRIDGE.at(it)))
        })
    };
    with_bridge(5).after("U").says("Over the bridge").after(".").is(Status::Playing);
    with_bridge(4).after("U").is(BITTEN);
    with_bridge(5).after("UR").is(BITTEN);
}
