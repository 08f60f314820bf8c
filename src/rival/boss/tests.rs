//! Each habit, and how it is used. In a picture, the player's head comes first.

use super::{Boss, BossRival};
use crate::engine::versus::RoundResult;
use crate::engine::{Direction, Game, Setup};
use crate::journey::Challenge;
use crate::simulation::{BossSurvey, play};
use crate::testing::picture::{Picture, given};

/// The player's turns, as in a picture's `after`. Returns the first letter of each of the boss's.
fn face(boss: Boss, picture: &mut Picture, turns: &str) -> String {
    let rival = BossRival::new(&picture.game, boss);
    let step = |turn| {
        let reply = rival.steer(&picture.game).name()[..1].to_uppercase();
        picture.after_all(&format!("{turn}{reply}"));
        reply
    };
    turns.chars().map(step).collect()
}

fn duel(picture: &str) -> Picture {
    given("rivals=1", picture)
}

fn is_beaten(game: &Game) -> bool {
    game.round_result() == Some(RoundResult::Winner(0))
}

#[test]
fn barley_naps_after_a_meal_and_runs_into_whoever_crosses_then() {
    let mut picture = duel(
        "......v...
         ......v...
         ......v...
         ......D...
         .>R*......
         ..........
         ..........
         ..........
         ..........",
    );
    assert!(!Boss::Barley.shows_habit(&picture.game));
    assert_eq!(face(Boss::Barley, &mut picture, "."), "R");
    assert!(Boss::Barley.shows_habit(&picture.game));
    assert_eq!(face(Boss::Barley, &mut picture, "..."), "RRR");
    assert!(is_beaten(&picture.game));
}

#[test]
fn asleep_he_still_minds_the_edge_and_he_wakes_after_six_steps() {
    let mut picture = duel(&format!(">R.......... {} ........>R*.", "............ ".repeat(8)));
    assert_eq!(face(Boss::Barley, &mut picture, "......"), "RRUUUU");
    assert!(Boss::Barley.shows_habit(&picture.game));
    face(Boss::Barley, &mut picture, ".");
    assert!(!Boss::Barley.shows_habit(&picture.game));
}

#[test]
fn pinch_is_caught_with_her_front_and_her_right_blocked_though_her_left_is_free() {
    let mut picture = duel(
        "......
         ...U..
         .>R^..
         .>>^..
         ......",
    );
    face(Boss::Pinch, &mut picture, ".");
    assert!(is_beaten(&picture.game));
}

#[test]
fn pinch_never_turns_left_and_still_feeds_herself() {
    let stage = Challenge::Stage(16);
    let (setup, mut longest) = (Setup::new(stage.params()).unwrap(), 0);
    let player = crate::Rival::new(&Game::new(setup, 0), crate::Skill::Hard);
    let mut before = None::<Direction>;
    play(setup, stage.seed(), None, |game| {
        let pinch = &game.scene().snakes[Boss::SNAKE];
        let before = before.replace(pinch.heading).filter(|_| game.round_steps() > 0);
        assert_ne!(before.map(|it| it.turned(3)), Some(pinch.heading));
        longest = longest.max(pinch.length());
        player.steer(game, 0)
    });
    assert!(longest >= 8, "{longest}");
}

#[test]
fn the_yeti_charges_at_a_head_in_line_and_cannot_stop_for_the_body_that_follows() {
    let mut picture = duel(
        "..........
         .>>>R.....
         ..........
         ..........
         .>>>R.....
         *.........",
    );
    assert!(Boss::Yeti.shows_habit(&picture.game));
    assert_eq!(face(Boss::Yeti, &mut picture, "..."), "UUU");
    assert!(is_beaten(&picture.game));
    let hidden = duel(".......... .>>>R..... ....#..... .......... .>>>R..... *.........");
    assert!(!Boss::Yeti.shows_habit(&hidden.game));
}

#[test]
fn cinder_leaves_her_own_food_for_the_players_and_the_longer_takes_the_head_on() {
    for (player, winner) in [(">>>R", 0), ("..>R", 1)] {
        let mut picture = duel(&format!("{player}.*... ......... .....U... ....*^... .....^..."));
        assert_eq!(face(Boss::Cinder, &mut picture, ".."), "UU");
        assert_eq!(picture.game.round_result(), Some(RoundResult::Winner(winner)));
    }
}

#[test]
fn nova_dives_into_a_portal_without_looking_at_its_other_end() {
    let mut picture = duel(
        "..........
         ..........
         .>>>>>>R..
         ......@...
         ..........
         ..@.......
         ..........
         >>R......*",
    );
    assert_eq!(face(Boss::Nova, &mut picture, ".."), "UU");
    assert!(is_beaten(&picture.game));
}

#[test]
fn a_person_who_knows_the_habits_wins_more_rounds() {
    let surveys: Vec<_> = BossSurvey::numbers().map(|it| BossSurvey::of(it, 8).unwrap()).collect();
    let gain: i64 = surveys.iter().map(|it| i64::from(it.aware) - i64::from(it.unaware)).sum();
    assert!(surveys.len() == 5 && gain >= 15, "{gain}");
}
