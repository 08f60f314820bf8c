//! The app redraws the summary only after a tick that reports news.

use crate::engine::Random;
use crate::play::Command::{SetRate, Toggle};
use crate::play::{Destination, Phase, PlayEvent, Rate};

use crate::testing::page::{Page, visit};
use crate::testing::players::{play, stumble, tour};
use crate::testing::{random_setup, setup};

/// Plays on, and returns how many ticks reported no news.
fn quiet_ticks(page: &mut Page, random: &mut Random) -> usize {
    let mut quiet = 0;
    page.send(Toggle);
    for _ in 0..300 {
        if page.session.round().is_steered_by_hand() {
            page.press(&[stumble(page.game(), random)]);
        }
        let Some(wait) = page.wait() else { break };
        let before = page.summary();
        page.world.pass(wait.max(0.0));
        page.session.take_events();
        page.session.tick();
        if !page.session.take_events().into_iter().any(PlayEvent::is_news) {
            assert_eq!(page.summary(), before);
            quiet += 1;
        }
    }
    quiet
}

#[test]
fn a_tick_with_no_news_leaves_the_summary_as_it_was() {
    let mut random = Random::stream(1, "summary", 0);
    let mut quiet = [0; 4];
    for _ in 0..40 {
        let setup = random_setup(&mut random, 12);
        let mut page = visit(&setup.to_string());
        quiet[0] += quiet_ticks(&mut page, &mut random);
        let recording = page.recording();
        page.session.go(&Destination::Race(recording.clone(), None)).unwrap();
        quiet[1] += quiet_ticks(&mut page, &mut random);
        page.session.go(&Destination::Watch(recording)).unwrap();
        quiet[2] += quiet_ticks(page.send(Toggle), &mut random);
        let mut page = visit(&format!("{setup}&player=autopilot"));
        quiet[3] += quiet_ticks(page.send(SetRate(Rate::Times16)), &mut random);
    }
    assert!(quiet.iter().all(|&count| count > 500), "{quiet:?}");
}

#[test]
fn learning_the_score_of_a_very_long_ghost_is_news() {
    let run = play(setup("size=40"), 1, u32::MAX, tour);
    let mut page = visit("");
    page.session.go(&Destination::Race(run.recording().clone(), None)).unwrap();
    let first_known = page.summary().race.unwrap().ghost_score;
    assert_eq!(page.phase(), Phase::Ready);
    quiet_ticks(&mut page, &mut Random::stream(2, "summary", 0));
    assert!(page.summary().race.unwrap().ghost_score > first_known);
}
