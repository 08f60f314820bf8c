//! What the card says, and the line that goes with a shared link.

use crate::engine::Direction;
use crate::engine::twists::Mode;
use crate::engine::twists::poison::POISON;
use crate::journey::Challenge;
use crate::play::Command::{Pause, Primary};
use crate::play::State;
use crate::testing::page::{Page, visit};
use crate::testing::players::chase;
use crate::text::{Message, clock};

#[test]
fn a_ready_card_names_the_mode() {
    assert_eq!(visit("").card_words(), "Classic | Eat, grow, don’t crash");
    assert_eq!(visit("size=15&speed=fast&maze=rooms").card_words(), "Rooms | Fast");
    let mix = visit("size=15&speed=gentle&keys=on&gaps=on").card_words();
    assert!(mix.starts_with("Mix | Keys · Gaps | "), "{mix}");
    let daily = "Daily #38 | Quiet Lanes · 2027-01-31 | Pick a lane, and stay in it | The same game for everyone today";
    assert_eq!(visit("daily=today").card_words(), daily);
}

#[test]
fn an_ending_says_how_near_the_best_it_came() {
    let mut page = visit("");
    assert_eq!(page.score(4).finish().card_words(), "New best! | Classic | Hit the wall");
    page.send(Primary).score(1).finish();
    assert_eq!(page.card_words(), "Game over | Classic | Hit the wall | 3 short of your best");
    assert_eq!(page.summary().scoring.percent_reached(), Some(25));
}

#[test]
fn a_sprint_ends_on_its_time_or_on_how_far_it_got() {
    let mut page = visit("size=15&speed=gentle&goal=4");
    assert_eq!(
        page.score(1).finish().card_words(),
        "Game over | Sprint 4 | Hit the wall | 1 of 4 eaten"
    );
    let time = clock(page.send(Primary).score(4).game().elapsed_ms());
    assert_eq!(page.card_words(), "New best! | Sprint 4 | Goal reached");
    assert_eq!(page.card().outcome.unwrap().figure, time);
    assert!(page.share_line().contains(&format!("Sprint 4: {time}.")));
}

#[test]
fn a_shared_daily_tells_the_day_the_score_and_the_streak() {
    let world = visit("daily=today").score(1).finish().world.clone();
    world.days.set(1);
    let mut page = world.open("daily=today");
    let text = page.score(1).finish().send(Primary).score(4).finish().share_line();
    let lines = [
        "🐍 Snake · Daily #39 · Rocky Windmill",
        "Score 4 · attempt 2 · 🔥 2 days running",
        "🟥🟩🟩🟩💥",
        "Can you beat it?",
    ];
    assert_eq!(text, lines.join("\n"));
}

#[test]
fn the_strip_of_a_long_game_has_ten_squares() {
    let text = visit("daily=2027-01-01").score(24).share_line();
    assert_eq!(text.lines().nth(2).unwrap().chars().count(), 11);
    assert_eq!(text.lines().nth(1), Some("🥈 Score 24 · attempt 1"));
}

#[test]
fn a_twist_is_explained_until_it_has_been_played() {
    let keys = "Keys: Fetch the key to open the box";
    let mut page = visit("size=15&speed=gentle&keys=on&gaps=on");
    assert!(page.card_words().ends_with(&format!("Gaps: Cross yourself at the gaps | {keys}")));
    assert!(page.announcement().ends_with(keys));
    page.send(Primary).finish();
    assert_eq!(page.world.open("size=12&keys=on&dark=on").card_words().matches(':').count(), 1);
    assert_eq!(
        visit("size=15&keys=on").card_words(),
        "Keys | Levels | Fetch the key to open the box"
    );
    assert_eq!(
        visit("size=15&speed=gentle&keys=on").card_words(),
        "Keys | Fetch the key to open the box"
    );
}

#[test]
fn a_race_says_that_it_is_one_and_ends_on_who_won() {
    let ghost = visit("daily=today").score(4).recording();
    let mut page = visit(&format!("#race={ghost}"));
    assert!(page.card_words().starts_with("Race | Daily #38 · Quiet Lanes | Ghost to beat: 4"));
    assert!(page.score(1).send(Pause).card_words().starts_with("Paused | Race · Daily"));
    let words = page.send(Primary).finish().card_words();
    assert!(
        words.starts_with("The ghost won | ")
            && words.contains("You 1, the ghost 4")
            && !words.contains("New best"),
        "{words}"
    );
}

#[test]
fn the_ghost_of_a_sprint_has_a_time_to_beat() {
    let mut sender = visit("size=12&goal=3");
    let time = clock(sender.score(3).game().elapsed_ms());
    let facts = visit(&format!("#race={}", sender.recording())).card().facts;
    assert_eq!(facts[0].to_string(), format!("Ghost to beat: {time}"));
}

#[test]
fn a_replay_names_its_daily_however_old_and_the_person_s_snake() {
    let watch = |page: &Page| visit(&format!("#replay={}", page.recording()));
    assert_eq!(
        watch(visit("daily=2026-03-01").score(1)).daily().unwrap().date.to_string(),
        "2026-03-01"
    );
    let words =
        watch(visit("size=11&speed=100&rivals=1&skill=hard").lose_match()).finish().card_words();
    assert!(words.contains("Player: Hit the wall"), "{words}");
}

#[test]
fn a_sprint_s_gap_is_that_of_the_two_times_shown() {
    let (mut page, mut best, mut gaps) = (visit("size=12&goal=3&speed=135"), None::<u64>, 0);
    for _ in 0..20 {
        let hundredths = page.score(3).game().elapsed_ms() / 10;
        if let Some(gap) = best.map(|best| best.abs_diff(hundredths)).filter(|&gap| gap > 0) {
            assert!(page.card_words().contains(&format!("| {}.{:02} s ", gap / 100, gap % 100)));
            gaps += 1;
        }
        assert!(page.card().outcome.unwrap().has_splits);
        assert_eq!(page.summary().scoring.splits().len(), 3);
        best = Some(best.unwrap_or(hundredths).min(hundredths));
        page.finish().send(Primary);
    }
    assert!(gaps > 10);
}

#[test]
fn a_medal_shows_the_best_and_not_what_poison_left() {
    let mut page = visit("size=12&speed=step&poison=on");
    while page.game().score() < 4 {
        page.press(&[chase(page.game())]);
    }
    while page.game().score() >= page.game().tally() {
        let (scene, head) = (page.game().scene(), page.game().scene().snake().head().cell);
        let distances = scene
            .board
            .distances(scene.nearest_of(&POISON, head).unwrap().cell, &|it| scene.covers(it));
        let steps_left = |&turn: &Direction| {
            distances[scene.board.size().index(scene.landing(Some(turn)).ok()?)]
        };
        page.press(&[Direction::ALL
            .into_iter()
            .filter(|&turn| scene.snake().can_turn(turn))
            .min_by_key(|turn| steps_left(turn).unwrap_or(u16::MAX))
            .unwrap()]);
    }
    while page.state() != State::Ended {
        page.press(&[page.game().heading()]);
    }
    assert!(page.game().score() < page.best());
    assert_eq!(page.card().outcome.unwrap().figure, page.best().to_string());
    assert!(page.card_words().contains(&format!("You ended on {}", page.game().score())));
}

#[test]
fn every_ready_card_says_how_to_start_and_a_waiting_game_does_not_look_like_that() {
    let world = visit("size=9").score(1).send(Pause).world.clone();
    for link in Mode::all().map(|mode| mode.query).chain([
        "stage=1",
        "stage=8",
        "puzzle=1",
        "player=autopilot",
    ]) {
        assert!(world.open(link).card().start_hint.is_some(), "{link}");
    }
    assert_eq!(
        Message::from(world.open("size=10").summary().offer.unwrap().label()),
        "Continue another game"
    );
}

#[test]
fn a_match_states_its_limits_and_says_when_one_decides() {
    let mut page = visit("size=12&speed=20&walls=off&humans=2&seed=1");
    assert!(page.card_words().ends_with("First to three rounds, of 1,000 steps at most"));
    page.send(Primary).finish();
    assert_eq!(page.game().steps(), 1000);
    assert!(page.card_words().contains("The 1,000 steps are up | The longest"));
}

#[test]
fn a_count_of_rounds_has_its_plural() {
    let limit = |stars| {
        visit("stage=8")
            .summary()
            .occasion
            .progress()
            .unwrap()
            .star_limit(stars)
            .unwrap()
            .to_string()
    };
    let limits = Challenge::Stage(8).limits();
    assert_eq!(
        (limits, limit(2), limit(3)),
        ([1, 0], "1 round lost at most".into(), "no round lost".into())
    );
}

#[test]
fn a_sprints_card_names_its_own_goal() {
    for goal in [25, 30, 50, 100] {
        let caption =
            visit(&format!("size=15&speed=gentle&goal={goal}")).card().caption.to_string();
        assert!(caption.starts_with(&format!("Eat {goal}")), "{caption}");
    }
}
