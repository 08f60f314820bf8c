use std::collections::HashSet;

use super::{daily, mode, played, profile, scored, starred};
use crate::engine::twists::Mode;
use crate::engine::versus::Skill;
use crate::journey::Challenge;
use crate::link::{Link, Plan};
use crate::path::Medal::{self, Bronze, Gold, Silver};
use crate::path::{Career, Feat, Prize, Standard, Wearable, standards_of};
use crate::profile::{GuidedPace, Profile, Record};
use crate::simulation::ModeSurvey;
use crate::testing::date;
use crate::text::Text;

fn medal(id: &str, profile: &Profile) -> Option<Medal> {
    Career::of(profile).mode(id).unwrap().medal()
}

/// One that just meets the standard.
fn record_at(mode: &Mode, standard: Standard) -> Record {
    let goal = mode.params().goal;
    match standard {
        Standard::Score(furthest) if goal.is_some() => Record { furthest, ..played(mode.query) },
        Standard::Score(score) => scored(mode.query, score),
        Standard::Time(ms) => {
            Record { best_ms: Some(ms + 99), ..scored(mode.query, goal.unwrap_or(61).into()) }
        }
        Standard::Rival(skill) => {
            Record { won: 1.into(), ..played(&format!("{}&skill={}", mode.query, skill.name())) }
        }
    }
}

#[test]
fn each_mode_gives_each_medal_at_its_standard_and_not_before() {
    for mode in Mode::all().filter(|mode| mode.id != "two-players") {
        let mut last = None;
        for (expected, standard) in Medal::ALL.into_iter().zip(standards_of(mode).expect(mode.id)) {
            let short = match standard {
                Standard::Score(score) => record_at(mode, Standard::Score(score - 1)),
                Standard::Time(ms) => record_at(mode, Standard::Time(ms + 1)),
                Standard::Rival(_) => Record { won: 0.into(), ..record_at(mode, standard) },
            };
            assert!(medal(mode.id, &profile([short])) <= last, "{} {expected:?}", mode.id);
            last = medal(mode.id, &profile([record_at(mode, standard)]));
            assert_eq!(last, Some(expected), "{}", mode.id);
        }
    }
}

#[test]
fn the_simulated_person_gets_bronze_in_most_games_and_gold_in_few() {
    for id in ["classic", "sprint-25", "rooms", "little-ones"] {
        let ModeSurvey([bronze, silver, gold]) = ModeSurvey::of(id, 200).unwrap();
        assert!(
            bronze > 140 && silver <= bronze && (5..=20).contains(&gold),
            "{id}: {bronze} {gold}"
        );
    }
}

#[test]
fn a_harder_rival_counts_for_the_easier_and_another_setup_for_nothing() {
    let expert = record_at(mode("against-computer"), Standard::Rival(Skill::Expert));
    assert_eq!(medal("against-computer", &profile([expert])), Some(Gold));
    assert_eq!(medal("classic", &profile([scored("size=15&speed=gentle&walls=off", 99)])), None);
}

#[test]
fn a_player_without_sight_earns_medals_at_their_own_pace() {
    let mut profile =
        profile([scored("size=10&speed=step", 30), scored(mode("classic").query, 10)]);
    assert_eq!(medal("classic", &profile), Some(Bronze));
    for pace in [GuidedPace::Step, GuidedPace::Slow] {
        profile.preferences.guide = Some(pace);
        assert_eq!(medal("classic", &profile), Some(Silver));
    }
}

#[test]
fn nothing_is_earned_at_first_and_everything_can_be() {
    assert_eq!(Prize::all_earned(&Career::of(&Profile::default())), []);
    let golds = Mode::all().filter_map(|mode| Some(record_at(mode, standards_of(mode)?[2])));
    let challenges = Challenge::all().map(|challenge| starred(&challenge.query(), 3));
    let days = (10..24).map(|day| Record { best: 20, ..daily(&format!("2027-01-{day}")) });
    let mut profile = profile(golds.chain(challenges).chain(days));
    // The rest are done at the place that they lead to.
    for feat in Feat::ALL {
        let query = match feat.link(&Career::of(&profile), date("2027-01-31")) {
            Link::Game(plan) => plan.to_string(),
            _ => Plan::Trial(Challenge::Stage(1).params()).to_string(),
        };
        if !feat.headway(&Career::of(&profile)).is_done() {
            profile.records.add(&scored(&query, feat.headway(&Career::of(&profile)).need));
        }
        assert!(feat.headway(&Career::of(&profile)).is_done(), "{:?}", feat.line);
    }
    assert_eq!(Prize::nearest(&Career::of(&profile)), []);
}

#[test]
fn there_are_enough_feats_and_things_to_wear_and_each_has_a_picture() {
    let lines: HashSet<&str> = Feat::ALL.iter().map(|feat| feat.line.into()).collect();
    let words: HashSet<_> = Wearable::ALL.iter().map(|it| it.garment.words()).collect();
    assert!(lines.len() == Feat::ALL.len() && lines.len() >= 24);
    assert!(words.len() == Wearable::ALL.len() && words.len() >= 16);
    for (_, name) in words {
        assert!(std::fs::exists(format!("assets/wear/{name}.svg")).unwrap(), "{name}");
    }
}

#[test]
fn what_a_streak_has_earned_outlasts_it() {
    let days = ["2027-01-01", "2027-01-02", "2027-01-03", "2027-01-05", "2027-01-06"].map(daily);
    let late = Record { on_the_day: false, ..daily("2027-01-04") };
    assert_eq!(Career::of(&profile(days.into_iter().chain([late]))).dailies.longest_streak, 3);
}

#[test]
fn the_nearest_are_a_thing_to_wear_a_medal_and_a_feat() {
    let records =
        [scored(mode("classic").query, 12), scored(mode("dark").query, 14), starred("stage=1", 1)];
    let names = Prize::nearest(&Career::of(&profile(records)));
    assert!(matches!(names[0], Prize::Wearable(it) if it.name == Text::LeavesTrail));
    assert_eq!(names[1], Prize::Medal(mode("dark"), Silver));
    assert!(matches!(names[2], Prize::Feat(it) if it.line == Text::FeatDark));
}
