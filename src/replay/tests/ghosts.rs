//! Racing an earlier run, and splits.

use crate::engine::{Direction, Game};
use crate::replay::{Ghost, Run, Verdict};

use crate::testing::players::{chase, play, tour};
use crate::testing::setup;

fn until_score(score: u32, player: fn(&Game) -> Direction) -> Run {
    let mut run = Run::new(setup("size=8"), 1);
    while run.game().score() < score {
        assert!(run.step(Some(player(run.game()))).moved);
    }
    run
}

fn ghost_of(run: &Run) -> Ghost {
    Ghost::new(run.recording().clone(), || 0.0).unwrap()
}

#[test]
fn a_ghost_retraces_its_run_and_then_stays_put() {
    let mut ghost = ghost_of(&play(setup("size=8"), 1, 50, tour));
    let mut player = Game::new(setup("size=8"), 1);
    for step in 1..=60 {
        player.step(Some(tour(&player)));
        ghost.keep_up_with(&player);
        assert_eq!(ghost.game().steps(), step.min(50));
        assert_eq!(ghost.game().snake().eq(player.snake()), step <= 50);
    }
}

#[test]
fn a_ghost_on_a_higher_level_takes_more_steps_in_the_same_time() {
    let mut ghost = ghost_of(&until_score(15, chase));
    let player = play(setup("size=8"), 1, 30, tour);
    ghost.keep_up_with(player.game());
    assert!(ghost.game().steps() > 30);
    let behind = player.game().elapsed_ms() - ghost.game().elapsed_ms();
    assert!(behind < u64::from(ghost.game().delay_ms()));
}

#[test]
fn the_lead_compares_the_times_of_the_same_food() {
    let (quick, slow) = (until_score(3, chase), until_score(3, tour));
    let gap = (slow.game().elapsed_ms() - quick.game().elapsed_ms()) as i64;
    assert_eq!(ghost_of(&until_score(9, tour)).lead_of(&quick), Some(gap));
    assert_eq!(ghost_of(&quick).lead_of(&slow), Some(-gap));
    assert_eq!(ghost_of(&quick).lead_of(&until_score(0, tour)), None);
    assert_eq!(ghost_of(&quick).lead_of(&until_score(4, tour)), None);
}

#[test]
fn with_bonuses_a_player_is_past_the_ghost_exactly_when_ahead_on_points() {
    let setup = setup("size=12&bonus=on");
    let (ghost_run, mut player) = (play(setup, 1, 100, chase), Run::new(setup, 1));
    let (ghost, target) = (ghost_of(&ghost_run), ghost_run.game().score());
    let mut had_more_foods_but_fewer_points = false;
    while player.game().score() <= target {
        player.step(Some(tour(player.game())));
        let (score, foods) = (player.game().score(), player.game().eaten());
        assert_eq!(ghost.lead_of(&player).is_some(), (1..=target).contains(&score));
        had_more_foods_but_fewer_points |= foods > ghost_run.game().eaten() && score < target;
    }
    assert!(had_more_foods_but_fewer_points);
}

#[test]
fn the_higher_score_wins_and_then_the_sooner() {
    let verdict = |ghost: Run, player: Run| ghost_of(&ghost).verdict(&player);
    assert_eq!(verdict(until_score(3, chase), until_score(4, tour)), Verdict::Won);
    assert_eq!(verdict(until_score(4, tour), until_score(3, chase)), Verdict::Lost);
    assert_eq!(verdict(until_score(3, tour), until_score(3, chase)), Verdict::Won);
    assert_eq!(verdict(until_score(3, chase), until_score(3, tour)), Verdict::Lost);
    assert_eq!(verdict(until_score(3, tour), until_score(3, tour)), Verdict::Tied);
}

#[test]
fn the_score_of_a_very_long_run_is_known_within_twenty_steps() {
    let run = play(setup("size=40"), 1, u32::MAX, tour);
    let mut ghost = ghost_of(&run);
    for steps in 1..=20 {
        ghost.keep_up_with(play(setup("size=40"), 1, steps, tour).game());
    }
    assert_eq!(ghost.mark().score, run.game().score());
}

#[test]
fn splits_are_the_game_time_at_10_25_50_and_100_foods() {
    let times = [10, 25, 50].map(|foods| until_score(foods, tour).game().elapsed_ms());
    assert_eq!(until_score(49, tour).meals().splits(setup("")), times[..2]);
    assert_eq!(until_score(60, tour).meals().splits(setup("")), times);
    assert_eq!(play(setup("size=12"), 1, u32::MAX, tour).meals().splits(setup("")).len(), 4);
}

#[test]
fn a_sprint_is_split_into_fifths() {
    let foods = |goal: u16| crate::replay::split_foods(setup(&format!("goal={goal}")));
    assert_eq!(
        [foods(25), foods(7), foods(2)],
        [&[5, 10, 15, 20, 25][..], &[1, 2, 4, 5, 7], &[1, 2]]
    );
}

#[test]
fn a_race_to_a_goal_is_won_on_time_whatever_the_bonuses() {
    let sprint = setup("size=12&goal=12&bonus=on");
    let for_food = |game: &Game| {
        let mut scene = game.scene().clone();
        scene.pieces.clear();
        chase(&Game::from_scene(sprint, 1, scene))
    };
    let (greedy, quick) = (play(sprint, 1, 999, chase), play(sprint, 1, 999, for_food));
    assert!(greedy.game().score() > quick.game().score());
    assert_eq!(ghost_of(&greedy).verdict(&quick), Verdict::Won);
}
