//! A daily's medals.

use crate::engine::Random;
use crate::path::{Medal, Targets};
use crate::simulation::DailySurvey;
use crate::testing::date;

fn targets(day: time::Date) -> Vec<u32> {
    Targets::of(day).iter().map(|(_, target)| target).collect()
}

#[test]
fn no_target_of_a_whole_year_has_changed() {
    let digest = DailySurvey::dates()
        .fold(0, |sum, day| Random::stream(sum, &format!("{:?}", targets(day)), 0).next_u64());
    assert_eq!(digest, 104327318582281571);
    assert_eq!(targets(date("2027-01-31")), [5, 20, 51]);
}

#[test]
fn each_medal_takes_more_than_the_one_before() {
    for day in std::iter::successors(Some(date("2026-01-01")), |day| day.next_day()).take(3653) {
        let targets = targets(day);
        assert!(0 < targets[0] && targets[0] < targets[1] && targets[1] < targets[2], "{day}");
    }
}

#[test]
fn a_score_wins_the_highest_medal_that_it_reaches() {
    let medals = [4, 5, 50, 51].map(|score| Targets::of(date("2027-01-31")).medal_for(score));
    assert_eq!(medals, [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)]);
}

#[test]
fn gold_stops_at_a_food_that_rocks_have_shut_in() {
    let DailySurvey(medals) = DailySurvey::of("2027-08-07", 60).unwrap();
    assert!(matches!(medals[2], (23, 1..=15)), "{medals:?}");
}
