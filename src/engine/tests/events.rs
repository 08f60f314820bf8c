//! What a step reports.

use crate::engine::GameEvent::{
    Ate, Bonus, Built, Died, FoodCame, Level, Moved, PieceCame, PieceChanged, PieceWent, Won,
};
use crate::engine::twists::bonus::STAR;
use crate::engine::{Cell, GameEvent, Obstacle};
use crate::testing::picture::{Picture, given};

fn next_step(picture: &mut Picture) -> Vec<GameEvent> {
    picture.game.advance(&[]).to_vec()
}

#[test]
fn a_meal_brings_a_food_and_then_a_level() {
    let mut picture = given("", ".... R.*. .... ....");
    assert_eq!(next_step(&mut picture), [Moved]);
    let events = next_step(&mut picture);
    assert_eq!(
        events,
        [Moved, Ate(Cell { x: 2, y: 1 }), FoodCame(picture.game.scene().foods[0]), Level(2)]
    );
}

#[test]
fn an_end_is_reported_once() {
    let mut lost = given("", "*... ..>R .... ....");
    assert_eq!(next_step(&mut lost), [Died(Obstacle::Edge)]);
    assert_eq!(next_step(&mut lost), []);
    let mut won = given("speed=slow", ">>>v v<<< >>>v *L<<");
    assert_eq!(next_step(&mut won), [Moved, Ate(Cell { x: 0, y: 3 }), Won]);
    assert_eq!(next_step(&mut won), []);
}

#[test]
fn a_blocked_move_reports_nothing() {
    assert_eq!(next_step(&mut given("peaceful=on", "*.>R .... .... ....")), []);
}

#[test]
fn a_piece_ages_and_goes() {
    let mut picture = given("bonus=on", ".... R.$. .... ...*");
    let before = picture.pieces(&STAR)[0];
    let events = next_step(&mut picture);
    let star = picture.game.scene().piece_of(&STAR).unwrap();
    assert_eq!(events, [Moved, PieceChanged(before, star)]);
    assert_eq!(next_step(&mut picture), [Moved, PieceWent(star), Bonus(8)]);
}

#[test]
fn twists_report_what_they_put_down() {
    let mut picture = given("bonus=on&rocks=on&foods=5", "........ R*****.. ........ ........");
    let events = next_step(picture.after("."));
    assert!(events.contains(&Built(picture.game.scene().board.fixtures()[0])));
    let events = next_step(picture.after(".."));
    assert!(events.contains(&PieceCame(picture.game.scene().pieces[0])));
}
