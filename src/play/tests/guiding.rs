//! Play without sight, as a session gives it.

use crate::engine::Direction::{Down, Left, Right};
use crate::engine::Speed;
use crate::engine::twists::Twist;
use crate::play::Command::{Describe, Undo};
use crate::play::{Announcer, Destination, State, guiding_tones, makers};
use crate::profile::GuidedPace;
use crate::testing::choice;
use crate::testing::page::{Page, visit};
use crate::testing::players::chase;
use crate::testing::words::in_chinese;
use crate::testing::world::World;

fn guided(address: &str) -> Page {
    let mut page = visit(address);
    page.session.start_guide();
    page
}

fn speed(page: &Page) -> Speed {
    page.game().setup().params().speed
}

fn listener() -> impl FnMut(&mut Page) -> String {
    let mut announcer = Announcer::default();
    move |page| {
        let events = page.session.take_events();
        announcer.follow(&events, &page.session).unwrap_or_default().describe().to_string()
    }
}

#[test]
fn the_switch_sets_up_step_play_that_lasts_and_can_be_turned_off() {
    let mut page = guided("");
    assert_eq!((page.game().setup().cols(), speed(&page)), (10, Speed::Step));
    assert_eq!(speed(&page.world.open("")), Speed::Step);
    page.session.set_guide(Some(GuidedPace::Slow));
    assert_eq!(speed(&page), Speed::Fixed(500));
    page.session.set_guide(None);
    assert_eq!([speed(&page), speed(&page.world.open(""))], [Speed::Gentle; 2]);
}

#[test]
fn the_switch_leaves_a_daily_a_stage_and_a_slow_game_as_they_are() {
    for address in ["daily=today", "stage=1", "size=10&speed=700&seed=4"] {
        assert_eq!(guided(address).recording(), visit(address).recording(), "{address}");
    }
}

#[test]
fn a_match_takes_the_slow_pace_since_it_has_no_steps() {
    assert_eq!(speed(guided("").go(Destination::Chosen(choice("rivals=1")))), Speed::Fixed(500));
}

#[test]
fn each_press_of_step_play_is_answered() {
    let (mut page, mut heard) = (guided("size=10&speed=step&length=3&seed=1"), listener());
    let first = heard(&mut page);
    assert!(
        first.starts_with("Playing without sight") && first.contains("Ready. Food "),
        "{first}"
    );
    assert_eq!(heard(page.press(&[Left])), "No way there");
    let step = heard(page.press(&[Down]));
    assert!(step.starts_with(char::is_numeric) && !step.contains("Score"), "{step}");
    assert!(heard(page.send(Undo)).starts_with("Step undone. Food "));
    assert!(heard(page.press(&[Right; 10])).starts_with("Game over. Hit the wall"));
}

#[test]
fn the_introduction_waits_for_step_play_that_is_on_its_way() {
    for plays_on in [false, true] {
        let (mut page, mut heard) = (World::default().open_with(&[], ""), listener());
        heard(&mut page);
        page.session.start_guide();
        assert_eq!(heard(&mut page), "");
        match plays_on {
            true => _ = page.press(&[Down]),
            false => page.session.learn(makers::STEPS),
        }
        assert!(heard(&mut page).starts_with("Playing without sight"), "{plays_on}");
    }
}

#[test]
fn step_play_that_comes_after_the_switch_was_turned_off_again_is_not_taken_up() {
    let mut page = World::default().open_with(&[], "");
    page.session.start_guide();
    page.session.set_guide(None);
    page.session.learn(makers::STEPS);
    assert_eq!(speed(&page), Speed::Gentle);
}

#[test]
fn anyone_can_ask_for_the_position_and_only_a_guided_game_waits_for_it() {
    for (mut page, phase) in
        [(visit("speed=500"), State::Running), (guided("speed=500"), State::Paused)]
    {
        let mut heard = listener();
        heard(page.press(&[Down]).ticks(1));
        assert!(heard(page.send(Describe)).ends_with("Heading down. Score 0"));
        assert_eq!(page.state(), phase);
    }
}

#[test]
fn every_twist_and_puzzle_has_words_and_sounds_on_every_step() {
    let twists = Twist::switches().map(|it| format!("size=12&speed=step&seed=1&{}=on", it.name));
    for address in twists.chain((1..=16).map(|number| format!("puzzle={number}"))) {
        let (mut page, mut announcer) = (guided(&address), Announcer::default());
        for _ in 0..40 {
            let turn = chase(page.game());
            let events = page.press(&[turn]).session.take_events();
            if page.state() == State::Ended {
                break;
            }
            let said = announcer.follow(&events, &page.session).unwrap();
            assert!(!in_chinese(said.describe()).is_ascii(), "{address}");
            let is_refused = said.describe() == "No way there";
            assert!(
                is_refused || !guiding_tones(page.session.play(), &events).is_empty(),
                "{address}"
            );
        }
    }
}

#[test]
fn a_loss_says_how_to_go_on_and_a_game_that_will_not_wait_says_so() {
    let said = guided("").press(&[Down; 9]).announcement();
    assert!(said.ends_with("Play again: Space, or the middle key. Undo: Backspace or Z"), "{said}");
    let warns = |page: Page| {
        [page.announcement(), page.card_words()].map(|it| it.contains("will not wait"))
    };
    assert_eq!([guided("daily=today"), guided("stage=1")].map(warns), [[true; 2]; 2]);
    assert_eq!([guided(""), guided("puzzle=1"), visit("daily=today")].map(warns), [[false; 2]; 3]);
}
