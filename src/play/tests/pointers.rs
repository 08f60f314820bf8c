//! Fingers and mice, as commands.

use crate::engine::Direction::{Down, Left, Right, Up};
use crate::play::Command::{self, Correct, Primary, Steer};
use crate::play::input::Target::{self, Blank, Button, Corner, Form, Key};
use crate::play::input::{Pointer, Pointers};

const fn finger(over: Target, at: (i32, i32)) -> Pointer {
    Pointer { id: 1, is_mouse: false, at, over, time: 0.0, seat: 0 }
}

/// What a pointer commands from coming down to lifting, and whether its click then counts.
fn stroke(start: Pointer, path: &[(Target, (i32, i32))]) -> (Vec<Command>, bool) {
    let mut pointers = Pointers::default();
    let mut commands = Vec::from_iter(pointers.press(start, 0));
    commands
        .extend(path.iter().flat_map(|&(over, at)| pointers.slide(Pointer { over, at, ..start })));
    commands.extend(pointers.lift(start.id, 0.0));
    assert_eq!(pointers.held_keys(), []);
    let clicks = !pointers.take_echo(1.0);
    assert!(!pointers.take_echo(2.0));
    (commands, clicks)
}

fn trace<const N: usize>(path: [(i32, i32); N]) -> Vec<Command> {
    stroke(finger(Blank, (0, 0)), &path.map(|at| (Blank, at))).0
}

#[test]
fn a_trembling_tap_is_no_swipe() {
    assert_eq!(trace([(5, -5), (-12, 9), (17, 17)]), []);
}

#[test]
fn swipes_chain_without_lifting_the_finger_and_each_fires_once() {
    let square = [(30, 0), (60, 2), (61, 40), (20, 41), (-20, 40), (-22, 0)];
    assert_eq!(trace(square), [Right, Down, Left, Up].map(|way| Steer(0, way)));
}

#[test]
fn a_slanting_stroke_does_not_flicker() {
    assert_eq!(trace([(20, 18), (38, 38), (58, 56), (76, 76)]), [Steer(0, Right)]);
}

#[test]
fn a_corner_of_the_pad_is_a_tap_or_a_swipe_and_never_both() {
    let start = finger(Corner(Steer(0, Down)), (0, 0));
    assert_eq!(stroke(start, &[(start.over, (3, -6))]), (vec![Steer(0, Down)], false));
    let upwards = [(Corner(Steer(0, Right)), (0, -30)), (Key(Steer(0, Right)), (0, -90))];
    assert_eq!(stroke(start, &upwards), (vec![Steer(0, Up)], false));
}

#[test]
fn only_a_finger_from_an_arrow_rolls_and_never_onto_the_middle() {
    let path =
        [Key(Steer(0, Up)), Key(Primary), Key(Steer(0, Left)), Corner(Steer(0, Left)), Blank];
    let path = path.map(|over| (over, (-60, 60)));
    let on_arrow = finger(Key(Steer(0, Up)), (0, 0));
    assert_eq!(stroke(on_arrow, &path), (vec![Steer(0, Up), Steer(0, Left)], false));
    assert_eq!(stroke(Pointer { is_mouse: true, ..on_arrow }, &path).0, [Steer(0, Up)]);
    assert_eq!(stroke(finger(Key(Primary), (0, 0)), &path).0, [Primary]);
}

#[test]
fn a_finger_on_a_button_clicks_or_swipes_and_a_form_is_left_alone() {
    let (start, away) = (finger(Button, (0, 0)), [(Blank, (-40, 0))]);
    assert_eq!(stroke(start, &[(Button, (4, 4))]), (vec![], true));
    assert_eq!(stroke(start, &away), (vec![Steer(0, Left)], false));
    assert_eq!(stroke(Pointer { is_mouse: true, ..start }, &away), (vec![], true));
    assert_eq!(stroke(finger(Form, (0, 0)), &away), (vec![], true));
}

#[test]
fn the_browser_keeps_a_form_and_a_trembling_tap_on_a_button() {
    let claims = |over, to| {
        let mut pointers = Pointers::default();
        pointers.press(finger(over, (0, 0)), 0);
        pointers.claims_move_to(to)
    };
    assert!(claims(Blank, (1, 0)) && claims(Button, (0, 12)));
    assert!(!claims(Form, (0, 99)) && !claims(Button, (3, 3)));
}

#[test]
fn the_second_half_of_a_double_tap_does_nothing_to_the_round_that_the_first_began() {
    let second_tap = |first, at, time, round| {
        let mut pointers = Pointers::default();
        pointers.press(finger(first, (0, 0)), 0);
        pointers.lift(1, 0.0);
        pointers.press(Pointer { time, ..finger(Key(Primary), at) }, round)
    };
    assert_eq!(second_tap(Button, (9, 9), 200.0, 1), None);
    assert_eq!(second_tap(Form, (9, 9), 200.0, 1), None);
    assert_eq!(second_tap(Button, (9, 9), 400.0, 1), Some(Primary), "later");
    assert_eq!(second_tap(Button, (9, 40), 200.0, 1), Some(Primary), "elsewhere");
    assert_eq!(second_tap(Button, (9, 9), 200.0, 0), Some(Primary), "the same round");
    assert_eq!(second_tap(Key(Primary), (9, 9), 200.0, 1), Some(Primary), "the same key");
}

#[test]
fn a_forgotten_pointer_commands_nothing() {
    let mut pointers = Pointers::default();
    pointers.press(finger(Corner(Steer(0, Up)), (0, 0)), 0);
    pointers.forget(1);
    assert_eq!((pointers.slide(finger(Blank, (99, 0))), pointers.lift(1, 0.0)), (vec![], None));
}

#[test]
fn a_swipe_against_the_arrow_that_it_began_on_corrects_that_turn() {
    let (start, middle) = (finger(Key(Steer(0, Down)), (0, 0)), (Key(Primary), (4, -40)));
    assert_eq!(stroke(start, &[middle]).0, [Steer(0, Down), Correct(0, Down)]);
    let past = (Key(Steer(0, Up)), (4, -120));
    assert_eq!(stroke(start, &[past]).0, [Steer(0, Down), Correct(0, Down), Steer(0, Up)]);
    let rolled_on =
        stroke(start, &[middle, (Key(Steer(0, Left)), (-80, -60)), (Key(Primary), (0, -60))]).0;
    assert_eq!(rolled_on, [Steer(0, Down), Correct(0, Down), Correct(0, Up), Steer(0, Left)]);
}

#[test]
fn a_tap_on_a_button_clicks_once_while_another_finger_rests() {
    for is_resting in [true, false] {
        let mut pointers = Pointers::default();
        if is_resting {
            pointers.press(Pointer { id: 2, ..finger(Blank, (99, 99)) }, 0);
        }
        pointers.press(finger(Button, (0, 0)), 0);
        pointers.lift(1, 0.0);
        assert_eq!([pointers.take_click(1), pointers.take_echo(1.0)], [is_resting; 2]);
    }
}
