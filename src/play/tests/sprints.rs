//! Games with a goal.

use crate::engine::{Setup, Speed, Status};
use crate::play::Command::Primary;
use crate::play::{Figure, Improvement, Scoring, Split, State};
use crate::testing::page::visit;

#[test]
fn the_last_food_of_the_goal_wins_and_no_other_comes() {
    let mut page = visit("size=10&goal=3");
    assert_eq!(page.score(2).state(), State::Running);
    assert_eq!((page.score(3).game().status(), page.game().foods().count()), (Status::Won, 0));
    assert_eq!(
        page.summary().scoring.figure(),
        Figure::Time(Speed::Levels, page.game().elapsed_ms())
    );
}

#[test]
fn a_goal_that_the_board_has_no_room_for_is_refused() {
    for (query, most) in [("size=4", 13), ("size=4&rocks=on", 9), ("size=64&length=1", 4095)] {
        let with_goal = |goal: u32| format!("{query}&goal={goal}").parse::<Setup>();
        assert!(with_goal(most).is_ok(), "{query}");
        let error = with_goal(most + 1).unwrap_err();
        assert!(error.parameter() == "goal" && error.to_string().contains(&format!(" {most}")));
    }
}

#[test]
fn the_best_is_the_shortest_time_whatever_the_score() {
    let (mut page, mut shortest, mut bests) = (visit("size=12&goal=7&bonus=on"), u64::MAX, 0);
    for _ in 0..12 {
        while page.state() != State::Ended {
            page.score(page.game().score() + 1);
        }
        let time = page.game().elapsed_ms();
        assert_eq!(page.improvement(), (time < shortest).then_some(Improvement::NewBest));
        bests += u32::from(time < shortest);
        shortest = shortest.min(time);
        assert_eq!(page.stored_records()[0].best_ms, Some(shortest));
        page.finish().send(Primary);
    }
    assert!((2..12).contains(&bests));
}

#[test]
fn a_sprint_that_is_lost_sets_no_best() {
    let mut page = visit("size=12&goal=25");
    let Scoring::Sprint(sprint) = page.score(2).finish().summary().scoring else { panic!() };
    assert_eq!(
        (page.stored_records()[0].best, sprint.best_ms, sprint.improvement),
        (0, None, None)
    );
}

#[test]
fn each_best_segment_is_the_least_of_any_game_finished_or_not_and_a_better_one_is_gold() {
    let (mut page, mut least, mut golds) = (visit("size=12&goal=5&speed=135"), [u64::MAX; 5], 0);
    for foods in [2, 5, 3, 5, 5, 4, 5, 5] {
        let mut before = 0;
        for (food, least) in (1..=foods).zip(&mut least) {
            let now = page.score(food).game().elapsed_ms();
            let (segment, split) = (now - before, page.latest_split().unwrap());
            assert_eq!(split.is_gold, *least != u64::MAX && segment < *least);
            (before, *least) = (now, segment.min(*least));
            assert_eq!(split.best_segment_ms, Some(*least));
            golds += u32::from(split.is_gold);
        }
        let sum = least.iter().try_fold(0_u64, |sum, &it| sum.checked_add(it));
        assert_eq!(Split::sum_of_best(&page.summary().scoring.splits()), sum);
        page.finish().send(Primary);
    }
    let record = &page.stored_records()[0];
    assert_eq!(record.segments, least);
    assert!(golds >= 3 && Some(least.iter().sum()) < record.best_ms);
}

#[test]
fn a_chosen_seed_sets_no_best_segment() {
    let mut page = visit("size=12&goal=5&seed=1");
    assert_eq!(page.score(5).latest_split().unwrap().best_segment_ms, None);
    assert_eq!(page.stored_records()[0].segments, [0; 0]);
}
