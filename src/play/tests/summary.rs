//! The app redraws the summary only after a tick that reports news.

use crate::engine::Direction;
use crate::play::Command::{Primary, SetRate};
use crate::play::Figure::Score;
use crate::play::{Destination, PlayEvent, Rate, State};

use crate::testing::any::{self, Script};
use crate::testing::page::{Page, visit};
use crate::testing::players::{chase, play, tour};
use crate::testing::{for_all, setup};

/// Plays on, and returns how many ticks reported no news.
fn quiet_ticks(page: &mut Page, slips: &[Option<Direction>]) -> usize {
    let mut quiet = 0;
    page.send(Primary);
    for slip in slips {
        if page.session.play().is_steered_by_hand() {
            page.press(&[slip.unwrap_or_else(|| chase(page.game()))]);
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
    let mut quiet = [0; 4];
    for_all(40, any::script(any::setup(12), 600), |Script { setup, slips, .. }| {
        let mut page = visit(&setup.to_string());
        quiet[0] += quiet_ticks(&mut page, &slips);
        let recording = page.recording();
        page.session.go(&Destination::Race(recording.clone().into())).unwrap();
        quiet[1] += quiet_ticks(&mut page, &slips);
        page.session.go(&Destination::Watch(recording.into())).unwrap();
        quiet[2] += quiet_ticks(page.send(Primary), &slips);
        let mut page = visit(&format!("{setup}&player=autopilot"));
        quiet[3] += quiet_ticks(page.send(SetRate(Rate::Times16)), &slips);
    });
    assert!(quiet.iter().all(|&count| count > 500), "{quiet:?}");
}

#[test]
fn learning_the_score_of_a_very_long_ghost_is_news() {
    let run = play(setup("size=40"), 1, u32::MAX, tour);
    let mut page = visit("");
    page.session.go(&Destination::Race(run.recording().clone().into())).unwrap();
    let first_known = page.summary().race.unwrap().theirs;
    assert_eq!(page.state(), State::Ready);
    quiet_ticks(&mut page, &[None; 300]);
    assert!(
        matches!((first_known, page.summary().race.unwrap().theirs), (Score(first), Score(now)) if now > first)
    );
}
