//! Seeking in a recording.

use proptest::arbitrary::any;
use proptest::sample::Index;

use crate::engine::Game;
use crate::replay::{MAX_STEPS, Playback, Slice};

use crate::testing::forge::{self, WALLS_OFF};
use crate::testing::players::{play, tour};
use crate::testing::{any, for_all, setup};

fn long() -> Slice {
    Slice::long(|| 0.0)
}

#[track_caller]
fn assert_same(sought: &Game, played: &Game) {
    let facts = |game: &Game| (game.steps(), game.score(), game.status(), game.elapsed_ms());
    assert_eq!(facts(sought), facts(played));
    assert_eq!(sought.scene(), played.scene());
}

#[test]
fn seeking_gives_the_game_that_playing_through_does() {
    for_all(40, (any::script(any::setup(14), 5000), any::<[Index; 10]>()), |(script, seeks)| {
        let mut history = Vec::new();
        let run = script.play_watched(|game| history.push(game.clone()));
        history.push(run.game().clone());
        let mut playback = Playback::open(run.recording().clone(), long()).unwrap();
        for seek in seeks {
            let played = seek.get(&history);
            assert_eq!(playback.approach(played.steps(), long()), Ok(true));
            assert_same(playback.game(), played);
        }
        assert_eq!(playback.approach(u32::MAX, long()), Ok(true));
        assert_same(playback.game(), run.game());
        assert_eq!(playback.meals().splits(script.setup), run.meals().splits(script.setup));
    });
}

#[test]
fn any_step_of_a_game_of_50_000_is_one_slice_of_work_away() {
    let after = |steps| play(setup("size=30x28"), 1, steps, tour);
    let mut playback = Playback::open(after(50_000).recording().clone(), long()).unwrap();
    assert!(playback.is_at_end());
    for step in [0, 49_999, 1023, 1024, 25_000] {
        assert_eq!(playback.approach(step, long()), Ok(true));
        assert_same(playback.game(), after(step).game());
    }
}

#[test]
fn seeking_stays_right_once_checkpoints_are_thinned() {
    let after = |steps| play(setup("size=64"), 1, steps, tour);
    let mut playback = Playback::open(after(600_000).recording().clone(), long()).unwrap();
    for step in [600_000, 131_072, 300_001, 5] {
        while playback.approach(step, long()) == Ok(false) {}
        assert_same(playback.game(), after(step).game());
    }
}

#[test]
fn the_longest_code_is_played_in_slices() {
    let endless = forge::code(&[WALLS_OFF], 0, MAX_STEPS.into(), &[]);
    let mut playback = Playback::open(endless.parse().unwrap(), long()).unwrap();
    let opened_at = playback.game().steps();
    assert!(opened_at <= 400_000);
    assert_eq!(playback.approach(MAX_STEPS, long()), Ok(false));
    assert!((opened_at + 1..=800_000).contains(&playback.game().steps()));
}
