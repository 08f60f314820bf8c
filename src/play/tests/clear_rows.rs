//! The rows that a card may cover.

use std::ops::Range;

use crate::engine::Direction::{self, Down, Right, Up};
use crate::engine::Game;
use crate::play::clear_rows;
use crate::testing::setup;

/// The head starts on row 10.
fn after(link: &str, direction: Direction, steps: usize) -> Range<u8> {
    let mut game = Game::new(setup(link), 1);
    (0..steps).for_each(|_| _ = game.step(Some(direction)));
    clear_rows(&game)
}

#[test]
fn the_card_keeps_off_the_head_and_three_cells_ahead() {
    assert_eq!(after("size=20", Right, 1), 0..10);
    assert_eq!(after("size=20", Up, 1), 10..20);
    assert_eq!(after("size=20", Down, 1), 0..11);
}

#[test]
fn the_cells_ahead_may_be_across_the_edge() {
    assert_eq!(after("size=20&walls=off", Up, 9), 2..18);
}

#[test]
fn after_a_crash_it_may_have_all_other_rows() {
    assert_eq!(after("size=20", Up, 11), 1..20);
}

#[test]
fn at_the_start_it_leaves_the_food_in_view() {
    for seed in 0..50 {
        let game = Game::new(setup("size=20"), seed);
        let rows = clear_rows(&game);
        assert!(rows.len() >= 9 && game.foods().all(|food| !rows.contains(&food.y)), "{seed}");
    }
}
