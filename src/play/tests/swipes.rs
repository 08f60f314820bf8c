//! A finger's path, as directions.

use crate::engine::Direction::{self, Down, Left, Right, Up};
use crate::play::Swipe;

fn trace(path: impl IntoIterator<Item = (i32, i32)>) -> Vec<Direction> {
    let mut swipe = Swipe::begin((0, 0));
    path.into_iter().filter_map(|point| swipe.follow(point)).collect()
}

#[test]
fn a_trembling_tap_is_no_swipe() {
    assert_eq!(trace([(5, -5), (-12, 9), (17, 17)]), []);
}

#[test]
fn swipes_chain_without_lifting_the_finger_and_each_fires_once() {
    let square = [(30, 0), (60, 2), (61, 40), (20, 41), (-20, 40), (-22, 0)];
    assert_eq!(trace(square), [Right, Down, Left, Up]);
}

#[test]
fn a_slanting_stroke_does_not_flicker() {
    assert_eq!(trace([(20, 18), (38, 38), (58, 56), (76, 76)]), [Right]);
}
