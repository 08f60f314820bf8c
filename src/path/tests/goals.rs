use proptest::collection::vec;

use super::{daily, mode, played, profile, scored, starred};
use crate::engine::twists::Mode;
use crate::journey::Challenge::{self, Puzzle, Stage};
use crate::link::Plan;
use crate::path::{Goal, Medal, Standard, Today, comeback, next_goal};
use crate::profile::{Profile, Record};
use crate::simulation::Newcomer;
use crate::testing::{date, for_all};

const CLASSIC: &str = "size=15&speed=gentle";
const TODAY: &str = "2027-01-31";

fn today(streak: u32) -> Today {
    Today { date: date(TODAY), streak }
}

fn goal(profile: &Profile, query: &str) -> Goal {
    next_goal(profile, &Plan::from_stored(query).unwrap(), today(0)).unwrap()
}

fn play_once_more(profile: &mut Profile, mut record: Record) {
    let games = profile.records.get(&record.setup).map_or(0, |old| old.games.total());
    record.games = (games + 1).into();
    profile.records.add(&record);
}

#[test]
fn seven_games_of_classic_are_offered_the_journey_the_daily_a_twist_and_a_medal() {
    let after = |games: u32| {
        goal(&profile([Record { games: games.into(), ..scored(CLASSIC, 8) }]), CLASSIC)
    };
    let (stage, today) = (Goal::Finish(Stage(1)), Goal::Daily(today(0)));
    let twist = Goal::Try(mode("portals"));
    let bronze = Goal::Medal(mode("classic"), Medal::Bronze, Standard::Score(10));
    assert_eq!(
        [1, 2, 3, 4, 5, 6, 7].map(after),
        [stage, today, twist, stage, today, twist, bronze]
    );
}

#[test]
fn a_stage_that_is_lost_three_times_gives_way_to_the_next() {
    let after = |losses: u32| {
        let stage = Record { games: losses.into(), ..played("stage=1") };
        goal(&profile([stage, Record { games: (4 - losses).into(), ..played(CLASSIC) }]), CLASSIC)
    };
    assert_eq!([2, 3].map(after), [Goal::Finish(Stage(1)), Goal::Finish(Stage(2))]);
}

#[test]
fn after_a_stage_it_does_not_repeat_the_main_button() {
    assert_eq!(goal(&profile([starred("stage=1", 2)]), "stage=1"), Goal::AnotherStar(Stage(1)));
    assert_eq!(goal(&profile([starred("stage=1", 3)]), "stage=1"), Goal::Daily(today(0)));
}

#[test]
fn a_medal_in_a_match_leads_to_the_rivals_that_it_takes() {
    let won = Record { won: 1.into(), games: 7.into(), ..played(mode("against-computer").query) };
    let plan = goal(&profile([won]), CLASSIC).plan();
    assert_eq!(plan.to_string(), "size=15x15&speed=gentle&rivals=1&skill=hard");
}

#[test]
fn whatever_is_played_and_however_it_goes_no_goal_comes_four_times_running() {
    let modes = Mode::all().map(|mode| mode.query.to_owned());
    let queries: Vec<_> = modes.chain(Challenge::all().map(Challenge::query)).collect();
    let game = (0..queries.len(), 0..3_u8, 0..90_u32);
    for_all(20, (0..=queries.len(), vec(game, 40)), |(mastered, games)| {
        let mut profile =
            profile(queries[..mastered].iter().map(|it| Record { best: 200, ..starred(it, 3) }));
        let (mut query, mut goals) = (CLASSIC.to_owned(), Vec::new());
        for (other, whim, score) in games {
            play_once_more(&mut profile, Record { stars: score / 30, ..scored(&query, score) });
            goals.push(goal(&profile, &query));
            match whim {
                0 => query = goals.last().unwrap().plan().to_string(),
                1 => query.clone_from(&queries[other]),
                _ => {}
            }
        }
        assert!(goals.chunk_by(Goal::eq).all(|run| run.len() <= 3), "{goals:?}");
    });
}

#[test]
fn a_newcomer_who_takes_every_goal_meets_everything_soon_and_keeps_earning() {
    let newcomer = Newcomer::simulate(0).unwrap();
    let Newcomer { journey, daily, versus, puzzle, twist, earning_sittings, longest_run, .. } =
        newcomer;
    assert_eq!(journey, Some(1));
    assert!(
        [daily, versus, puzzle, twist].iter().all(|it| it.is_some_and(|it| it <= 5)),
        "{newcomer:?}"
    );
    assert!(earning_sittings > 15 && longest_run <= 3, "{newcomer:?}");
}

#[test]
fn a_player_comes_back_to_what_they_were_in_the_middle_of() {
    let back = |records: &[Record], last: &str, streak| {
        comeback(&profile(records.to_vec()), &Plan::from_stored(last).unwrap(), today(streak))
    };
    let all = [starred("stage=1", 3), starred("puzzle=1", 1), daily("2027-01-30"), daily(TODAY)];
    let stage = Some(Goal::Finish(Stage(2)));
    assert_eq!(back(&all[..3], "stage=1", 1), stage);
    assert_eq!(back(&all[..3], "puzzle=1", 1), Some(Goal::Finish(Puzzle(2))));
    assert_eq!(back(&all[..3], "daily=2027-01-30", 0), Some(Goal::Daily(today(0))));
    assert_eq!(back(&all[..3], CLASSIC, 1), Some(Goal::Daily(today(1))));
    assert_eq!(back(&all, CLASSIC, 2), stage);
    assert_eq!(back(&[scored(CLASSIC, 5)], CLASSIC, 0), None);
}
