//! Keys, in the layouts that people use.

use crate::engine::Direction::{Down, Left, Right, Up};
use crate::play::Action;
use crate::play::Command::{self, Describe, Hint, Pause, Primary, StartOver, Steer, Trigger, Undo};
use crate::play::input::{Key, KeyCaps};

const PLACES: &str = "QWERTYUIOPASDFGHJKLZXCVBNM";
/// What each has on those places: US, AZERTY, QWERTZ, Dvorak, Colemak, BÉPO and Neo.
const LATIN: [&str; 7] = [
    "qwertyuiopasdfghjklzxcvbnm",
    "azertyuiopqsdfghjklwxcvbn,",
    "qwertzuiopasdfghjklyxcvbnm",
    "',.pyfgcrlaoeuidhtn;qjkxbm",
    "qwfpgjluy;arstdhneizxcvbkm",
    "bépoè^vdljauie,ctsràyx.k'q",
    "xvlcwkhgfquiaeosnrtüöäpzbm",
];
const RUSSIAN: &str = "йцукенгшщзфывапролдячсмить";
const LETTERS: [(char, Command); 5] =
    [('p', Pause), ('r', StartOver), ('z', Undo), ('h', Hint), ('i', Describe)];

fn keys_of(layout: &str) -> impl Iterator<Item = (String, String)> {
    PLACES.chars().zip(layout.chars()).map(|(place, label)| (format!("Key{place}"), label.into()))
}

fn key<'a>(place: &'a str, label: &'a str) -> Key<'a> {
    Key { place, label, ..Key::default() }
}

fn command(key: Key<'_>) -> Option<Command> {
    key.command(Action::Pause, 1)
}

#[test]
fn the_four_steering_keys_go_by_their_place_in_every_layout() {
    for layout in LATIN.into_iter().chain([RUSSIAN]) {
        let steering = keys_of(layout).filter(|(place, _)| "WASD".contains(&place[3..]));
        let commands: Vec<_> =
            steering.filter_map(|(place, label)| command(key(&place, &label))).collect();
        assert_eq!(commands, [Up, Left, Down, Right].map(|way| Steer(0, way)), "{layout}");
    }
}

#[test]
fn a_letter_does_what_the_list_of_keys_says_and_no_other_key_does_that() {
    for layout in LATIN {
        let caps = keys_of(layout)
            .fold(KeyCaps::default(), |caps, (place, label)| caps.after(key(&place, &label)));
        for ((place, label), (letter, meant)) in
            keys_of(layout).flat_map(|it| LETTERS.map(|its| (it.clone(), its)))
        {
            let has_shift = caps.name_of(letter).starts_with("Shift");
            let is_done = command(Key { has_shift, ..key(&place, &label) }) == Some(meant);
            assert_eq!(is_done, label.starts_with(letter), "{label} for {letter} in {layout}");
        }
    }
}

#[test]
fn another_script_has_the_letters_of_a_us_keyboard() {
    for ((place, label), (_, us_label)) in keys_of(RUSSIAN).zip(keys_of(LATIN[0])) {
        assert_eq!(command(key(&place, &label)), command(key(&place, &us_label)));
        assert_eq!(command(key(&place, "Process")), command(key(&place, &us_label)));
    }
}

#[test]
fn control_and_z_undoes_and_other_shortcuts_are_the_browser_s() {
    let with_control = |place, label| command(Key { has_control: true, ..key(place, label) });
    assert_eq!([with_control("KeyW", "z"), with_control("KeyZ", "я")], [Some(Undo); 2]);
    assert_eq!([with_control("KeyZ", "w"), with_control("KeyR", "r")], [None; 2]);
}

#[test]
fn space_is_always_the_trigger_but_enter_never_pauses_and_p_never_plays_again() {
    let commands = |action| {
        [("Space", " "), ("Enter", "Enter"), ("KeyP", "p")]
            .map(|(place, label)| key(place, label).command(action, 1))
    };
    assert_eq!(commands(Action::Resume), [Some(Trigger), Some(Primary), Some(Primary)]);
    assert_eq!(commands(Action::Pause), [Some(Trigger), None, Some(Pause)]);
    assert_eq!(commands(Action::PlayAgain), [Some(Trigger), Some(Primary), Some(Pause)]);
}

#[test]
fn the_second_of_two_people_has_the_arrows() {
    let commands = [("KeyW", "w"), ("ArrowUp", "ArrowUp"), ("Numpad8", "8")]
        .map(|(place, label)| key(place, label).command(Action::Pause, 2));
    assert_eq!(commands, [0, 1, 1].map(|seat| Some(Steer(seat, Up))));
}
