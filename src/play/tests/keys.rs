//! Keys, in the layouts that people use.

use crate::engine::Direction::{Down, Left, Right, Up};
use crate::play::Action;
use crate::play::Command::{self, Describe, Hint, Pause, Primary, StartOver, Steer, Trigger, Undo};
use crate::play::input::{Key, KeyCaps, Rebinding};
use crate::profile::{Control, KeyMap};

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
    key.command(Action::Pause, 1, &KeyMap::default())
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
            let has_shift = caps.press_for(&KeyMap::default(), letter).starts_with("Shift");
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
            .map(|(place, label)| key(place, label).command(action, 1, &KeyMap::default()))
    };
    assert_eq!(commands(Action::Resume), [Some(Trigger), Some(Primary), Some(Primary)]);
    assert_eq!(commands(Action::Pause), [Some(Trigger), None, Some(Pause)]);
    assert_eq!(commands(Action::PlayAgain), [Some(Trigger), Some(Primary), Some(Pause)]);
}

#[test]
fn the_second_of_two_people_has_the_arrows() {
    let commands = [("KeyW", "w"), ("ArrowUp", "ArrowUp"), ("Numpad8", "8")]
        .map(|(place, label)| key(place, label).command(Action::Pause, 2, &KeyMap::default()));
    assert_eq!(commands, [0, 1, 1].map(|seat| Some(Steer(seat, Up))));
}

/// Gives the control this key if it may have it, and returns what the player is told.
fn rebind(keys: &mut KeyMap, control: Control, place: &str, label: &str) -> Option<String> {
    let words = match key(place, label).rebinding(control, keys) {
        Rebinding::Done(key, note) => {
            keys.set(control, key);
            note
        }
        Rebinding::Refused(why) => Some(why),
        Rebinding::Ignored => None,
    };
    words.map(|words| words.to_string())
}

#[test]
fn a_chosen_key_steers_its_own_person_and_anybody_who_plays_alone() {
    let mut keys = KeyMap::default();
    assert_eq!(rebind(&mut keys, (0, Up), "KeyE", "e"), None);
    assert_eq!(rebind(&mut keys, (1, Left), "KeyJ", "j"), None);
    assert_eq!(rebind(&mut keys, (0, Down), "ArrowLeft", "ArrowLeft"), None);
    let commands = |people| {
        [("KeyE", "e"), ("KeyW", "w"), ("KeyJ", "j"), ("ArrowLeft", "ArrowLeft"), ("KeyA", "a")]
            .map(|(place, label)| key(place, label).command(Action::Pause, people, &keys))
    };
    let expected = |second| {
        [
            Some(Steer(0, Up)),
            None,
            Some(Steer(second, Left)),
            Some(Steer(0, Down)),
            Some(Steer(0, Left)),
        ]
    };
    assert_eq!([commands(2), commands(1)], [expected(1), expected(0)]);
    assert_eq!([0, 1].map(|it| KeyCaps::default().steering(&keys, it)), ["e a ← d", "↑ j ↓ →"]);
}

#[test]
fn a_key_that_is_taken_or_has_a_job_is_refused_with_the_reason() {
    let mut keys = KeyMap::default();
    let mut words = |place, label| rebind(&mut keys, (1, Up), place, label);
    assert_eq!(words("KeyA", "a").unwrap(), "A is taken: it is Blue, Left. Press another key.");
    assert_eq!(words("Space", " ").unwrap(), "Space has a job of its own. Press another key.");
    assert!(words("NumpadEnter", "Enter").is_some() && words("F5", "F5").is_some());
    assert_eq!([words("ShiftLeft", "Shift"), words("ArrowUp", "ArrowUp")], [None, None]);
    assert_eq!(keys, KeyMap::default());
}

#[test]
fn a_command_whose_letter_is_chosen_moves_to_shift_and_the_player_is_told() {
    let mut keys = KeyMap::default();
    assert_eq!(
        rebind(&mut keys, (1, Up), "KeyR", "r").unwrap(),
        "R now steers, so Restart is Shift+R."
    );
    let pressed =
        |has_shift| Key { has_shift, ..key("KeyR", "r") }.command(Action::Pause, 2, &keys);
    assert_eq!([pressed(false), pressed(true)], [Some(Steer(1, Up)), Some(StartOver)]);
    assert_eq!(KeyCaps::default().press_for(&keys, 'r'), "Shift+R");
}
