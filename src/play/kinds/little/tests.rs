use proptest::collection::vec;

use crate::engine::{Cell, Direction, GameEvent};
use crate::play::{Command, KindSummary, LittleSummary, PlayEvent, State};
use crate::testing::for_all;
use crate::testing::page::{Page, visit};

const LITTLE: &str = "size=8&speed=400&peaceful=on";

fn signs(page: &Page) -> LittleSummary {
    let KindSummary::Little(signs) = page.summary().kind else { panic!("it is another kind") };
    signs
}

fn head(page: &Page) -> Cell {
    page.game().scene().snake().head().cell
}

#[test]
fn a_hand_points_at_the_food_and_a_tap_there_starts_and_eats_it() {
    let mut page = visit(LITTLE);
    let food = page.game().foods().next().unwrap();
    assert_eq!(signs(&page).hand, Some(food));
    page.send(Command::Lead(food));
    assert_eq!(
        (page.state(), signs(&page).hand, signs(&page).lead),
        (State::Running, None, Some(food))
    );
    while page.game().score() == 0 {
        assert!(page.ticks(1).game().steps() < 18);
    }
    assert_eq!((head(&page), signs(&page).lead), (food, None));
    assert_eq!(signs(page.send(Command::Pause)).hand, page.game().foods().next());
}

#[test]
fn the_snake_comes_to_each_cell_that_is_tapped_and_its_replay_is_the_same_game() {
    for_all(40, (0..1000_u64, vec((0..8_u8, 0..8_u8), 1..8)), |(seed, taps)| {
        let mut page = visit(&format!("{LITTLE}&seed={seed}"));
        for cell in taps.into_iter().map(|(x, y)| Cell { x, y }) {
            page.send(Command::Lead(cell));
            assert!(head(&page) == cell || (0..30).any(|_| head(page.ticks(1)) == cell));
        }
        assert!(page.recording().play().unwrap().snake().eq(page.game().snake()));
    });
}

#[test]
fn an_arrow_takes_over_from_a_tap_and_a_tap_off_the_board_is_nothing() {
    let mut page = visit(LITTLE);
    assert_eq!(page.send(Command::Lead(Cell { x: 8, y: 0 })).state(), State::Ready);
    page.send(Command::Lead(Cell { x: 0, y: 0 })).press(&[Direction::Down]).ticks(2);
    assert_eq!((page.game().heading(), signs(&page).lead), (Direction::Down, None));
}

#[test]
fn a_stuck_snake_is_shown_a_way_out_until_it_moves() {
    let mut page = visit(LITTLE);
    page.send(Command::Primary);
    while head(&page).x < 7 {
        assert_eq!(signs(page.ticks(1)).way_out, None);
    }
    let (way, cell) = signs(page.ticks(1)).way_out.unwrap();
    assert_eq!((head(page.press(&[way]).ticks(1)), signs(&page).way_out), (cell, None));
}

#[test]
fn every_fifth_food_is_cheered_once() {
    let (mut page, mut cheered) = (visit(LITTLE), Vec::new());
    for score in 1..=11 {
        let is_cheer = |event: &&PlayEvent| matches!(event, PlayEvent::Game(GameEvent::Cue(_)));
        let sounds = page.score(score).session.take_events().iter().filter(is_cheer).count();
        assert_eq!(sounds, usize::from(signs(&page).cheer.is_some()));
        cheered.extend(signs(&page).cheer);
    }
    assert_eq!(cheered, [5, 10]);
}

#[test]
fn no_other_game_can_be_led() {
    for query in ["size=8&speed=400", "size=8&speed=200&peaceful=on"] {
        let mut page = visit(query);
        assert_eq!(page.send(Command::Lead(Cell { x: 0, y: 0 })).state(), State::Ready);
    }
}
