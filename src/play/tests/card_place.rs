//! Where a card may lie.

use std::collections::BTreeSet;

use proptest::collection::btree_set;

use crate::engine::Direction::{self, Down, Right, Up};
use crate::engine::{Cell, Game, Status};
use crate::play::{Room, State, is_tag_below, rows_in_use};
use crate::testing::{for_all, setup};

/// The head starts on row 10. The food's row is left out.
fn rows_after(link: &str, direction: Direction, steps: usize) -> Vec<u8> {
    let mut game = Game::new(setup(link), 1);
    (0..steps).for_each(|_| _ = game.step(Some(direction)));
    let is_paused = game.status() == Status::Playing;
    let state = if is_paused { State::Paused } else { State::Ended };
    let mut rows = BTreeSet::from_iter(rows_in_use(&game, state).1);
    assert!(game.foods().all(|food| rows.remove(&food.y) == is_paused));
    rows.into_iter().collect()
}

#[test]
fn the_card_keeps_off_the_food_the_head_and_three_cells_ahead() {
    assert_eq!(rows_after("size=20", Right, 1), [10]);
    assert_eq!(rows_after("size=20", Up, 1), [6, 7, 8, 9]);
    assert_eq!(rows_after("size=20", Down, 1), [11, 12, 13, 14]);
}

#[test]
fn the_cells_ahead_may_be_across_the_edge() {
    assert_eq!(rows_after("size=20&walls=off", Up, 9), [0, 1, 18, 19]);
}

#[test]
fn after_a_crash_it_may_have_all_other_rows() {
    assert_eq!(rows_after("size=20", Up, 11), [0]);
}

#[test]
fn a_maze_is_kept_in_view_before_the_start() {
    let game = Game::new(setup("size=20&maze=rooms"), 1);
    let rows = rows_in_use(&game, State::Ready).1;
    assert!(game.scene().board.fixtures().iter().all(|wall| rows.contains(&wall.cell.y)));
}

#[test]
fn a_name_tag_stands_towards_the_middle_unless_it_would_hide_food() {
    let is_below = |y, food_y| is_tag_below(Cell { x: 4, y }, &[Cell { x: 5, y: food_y }], 12);
    assert!(is_below(3, 11) && !is_below(8, 0));
    assert!(!is_below(3, 5) && is_below(8, 6));
    assert!(is_below(0, 1) && !is_below(11, 10), "an edge would cut it off");
}

#[test]
fn a_card_lies_on_the_stage_and_off_the_rows_in_use_or_else_the_board_makes_way() {
    let mut outcomes = [0; 2];
    for_all(
        500,
        (btree_set(0..15_u8, 0..5), 0..200_u8, 40..220_u8),
        |(rows, spare, height): (BTreeSet<u8>, _, _)| {
            let (stage, height) = (320.0 + f64::from(spare), f64::from(height));
            let room = Room { stage_height: stage, board_height: 300.0, rows: 15 };
            let top = room.place(&Vec::from_iter(rows.clone()), height);
            outcomes[usize::from(top.is_some())] += 1;
            if let Some(top) = top {
                let row_tops =
                    rows.iter().map(|&row| (stage - 300.0) / 2.0 + 20.0 * f64::from(row));
                assert!(top >= 0.0 && top + height <= stage);
                assert!(row_tops.into_iter().all(|row| row + 20.0 <= top || row >= top + height));
            } else {
                let (down, scale) = room.make_way(height);
                let middle = stage / 2.0 + down;
                assert!(middle - 150.0 * scale >= height && middle + 150.0 * scale <= stage);
            }
        },
    );
    assert!(outcomes.iter().all(|&count| count > 30), "{outcomes:?}");
}
