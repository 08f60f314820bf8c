//! A match: its start, its food, its rounds and its recording.

use std::collections::HashSet;

use proptest::prelude::any as anything;

use super::mixes::nothing_deadly_came_ahead;
use crate::engine::twists::NOT_IN_VERSUS;
use crate::engine::versus::RoundResult::{Draw, Winner};
use crate::engine::versus::Skill;
use crate::engine::{Cell, Direction, Game, GameEvent, Obstacle, Random, Setup, Status};
use crate::replay::{Recording, Run};
use crate::rival::Rival;
use crate::testing::checks::ensure;
use crate::testing::picture::{draw, given};
use crate::testing::players::wander;
use crate::testing::{any, for_all, setup};

fn without_food(game: &Game) -> String {
    draw(game.scene()).replace('*', ".").replace('\n', " ")
}

#[test]
fn snakes_start_in_pairs_half_a_circle_apart() {
    let start = |query| without_food(&Game::new(setup(query), 0));
    assert_eq!(start("size=8x6&humans=2"), "........ >>R..... ........ ........ .....L<< ........");
    assert_eq!(start("size=8x6&rivals=3"), ">>R..... .....L<< ........ ........ >>R..... .....L<<");
}

#[test]
fn every_start_has_each_snake_heading_across_on_a_row_of_its_own() {
    for_all(300, any::versus(20), |setup| {
        let game = Game::new(setup, 0);
        let (scene, count) = (game.scene(), setup.lineup().count());
        let rows: HashSet<u8> = scene.heads().map(|head| head.y).collect();
        ensure(rows.len() == count, "each has a row", &game);
        let cells: HashSet<Cell> = game.snakes().flatten().collect();
        ensure(cells.len() == count * usize::from(setup.params().length), "each is whole", &game);
        ensure(
            scene.snakes.iter().all(|it| it.heading.offset().1 == 0),
            "each heads across",
            &game,
        );
        ensure(scene.moves(&[]).iter().all(|it| it.landing.is_ok()), "a first step is safe", &game);
    });
}

#[test]
fn every_maze_has_room_for_four_with_portals_on_any_board_that_people_choose() {
    for maze in ["none", "pillars", "corners", "windmill", "lanes", "rooms", "combs", "rings"] {
        for size in [14, 15, 20, 30] {
            setup(&format!("size={size}&maze={maze}&portals=on&rivals=3"));
        }
    }
}

#[test]
fn every_tenth_step_adds_a_food_while_fewer_than_five_lie_there() {
    let mut game = Game::new(setup("size=64&walls=off&humans=2"), 1);
    for step in 1..=70 {
        assert!(!game.step_all(&[]).ate);
        assert_eq!(game.foods().count(), (1 + step / 10).min(5));
    }
}

#[test]
fn a_round_goes_on_while_a_person_and_another_live() {
    let mut three = given("humans=2&rivals=1", ".....R ...... R..... >R....");
    assert_eq!(three.after_all("...").game.round_result(), None);
    assert_eq!(
        three.after_all(".U.").after_all(".U.").after_all(".U.").game.round_result(),
        Some(Winner(2))
    );
}

#[test]
fn with_no_person_left_the_longest_rival_wins_and_equals_draw() {
    let result = |picture| given("rivals=2", picture).after_all("...").game.round_result();
    assert_eq!(result("....R ..... R.... >R..."), Some(Winner(2)));
    assert_eq!(result("....R ..... >R... >R..."), Some(Draw));
}

#[test]
fn after_1000_steps_the_longest_wins_and_equals_draw() {
    // Five foods lie out of the way, so no more come.
    for (second, result) in [(">R...", Winner(1)), ("R....", Draw)] {
        let mut game = given("humans=2&walls=off", &format!("R.... ***** {second} .....")).game;
        (0..999).for_each(|_| _ = game.step_all(&[]));
        assert_eq!(game.round_result(), None);
        game.step_all(&[]);
        assert_eq!(game.round_result(), Some(result));
    }
}

/// Plays a round in which these snakes turn up or down into the edge, and lays out the next.
fn round_lost_by(game: &mut Game, losers: &[usize]) {
    if game.round_result().is_some() {
        assert!(!game.step_all(&[]).moved);
    }
    let outwards = |head: Cell| if head.y < 4 { Direction::Up } else { Direction::Down };
    while game.round_result().is_none() {
        let turn = |(number, head)| losers.contains(&number).then(|| outwards(head));
        let heads = game.scene().snakes.iter().map(|snake| snake.head().cell);
        game.step_all(&heads.enumerate().map(turn).collect::<Vec<_>>());
    }
}

#[test]
fn the_first_to_three_rounds_takes_the_match_and_a_draw_counts_for_nobody() {
    for (query, status) in [("humans=2", Status::Won), ("rivals=1", Status::Lost(Obstacle::Snake))]
    {
        let mut game = Game::new(setup(&format!("size=20x8&{query}")), 1);
        for losers in [&[0][..], &[1], &[0, 1], &[0], &[1]] {
            round_lost_by(&mut game, losers);
            assert_eq!(game.status(), Status::Playing);
        }
        round_lost_by(&mut game, &[0]);
        assert_eq!(
            (game.status(), game.score(), game.versus().unwrap().standing.wins),
            (status, 2, [2, 3, 0, 0])
        );
    }
}

#[test]
fn three_or_four_snakes_take_turns_on_the_places() {
    let mut game = Game::new(setup("size=20x8&rivals=2"), 1);
    let mut places = HashSet::new();
    for _ in 0..4 {
        places.insert(game.snake().next());
        round_lost_by(&mut game, &[0, 1, 2]);
        game.step_all(&[]);
    }
    assert_eq!(places.len(), 4);
}

#[test]
fn any_match_is_sound_at_every_step_and_replays_from_its_code() {
    let mut finished = 0;
    for_all(200, (any::versus_among(16, any::GROUNDS), anything::<u64>()), |(setup, seed)| {
        let (mut run, mut random) = (Run::new(setup, seed), Random::new(seed));
        while run.game().status() == Status::Playing && run.game().steps() < 400 {
            run.step_all(&wander(run.game(), &mut random));
            let (game, mut taken) = (run.game(), HashSet::new());
            let is_own = |cell| game.scene().board.is_open(cell) && taken.insert(cell);
            ensure(
                game.snakes().flatten().chain(game.foods()).all(is_own),
                "nothing overlaps",
                game,
            );
        }
        let recording: Recording = run.recording().to_string().parse().unwrap();
        assert_eq!(&recording, run.recording());
        let (replayed, game) = (recording.play().unwrap(), run.game());
        assert_eq!((replayed.scene(), replayed.status()), (game.scene(), game.status()));
        assert_eq!(replayed.versus().unwrap().standing, game.versus().unwrap().standing);
        finished += usize::from(game.status() != Status::Playing);
    });
    assert!(finished > 100, "{finished}");
}

#[test]
fn a_match_with_any_twists_is_fair_and_replays_from_its_code() {
    assert!(any::twists_in_versus().len() >= 18);
    let mut meals = 0;
    for_all(150, (any::versus(14), anything::<u64>()), |(setup, seed)| {
        let mut run = Run::new(setup, seed);
        let rival = Rival::new(run.game(), Skill::Normal);
        while run.game().status() == Status::Playing && run.game().steps() < 200 {
            run.step_all(&[0, 1, 2, 3].map(|snake| Some(rival.steer(run.game(), snake))));
            let game = run.game();
            let wins = game.versus().unwrap().standing.wins[0];
            ensure(game.score() == u32::from(wins), "the score is the rounds won", game);
            let is_of_points =
                |it: &GameEvent| matches!(it, GameEvent::Penalty(_) | GameEvent::Bonus(_));
            ensure(!game.events().iter().any(is_of_points), "a match has no points", game);
            nothing_deadly_came_ahead(game);
            meals += game.events().iter().filter(|it| matches!(it, GameEvent::Ate(_))).count();
        }
        let replayed = run.recording().to_string().parse::<Recording>().unwrap().play().unwrap();
        assert_eq!(replayed.scene(), run.game().scene());
    });
    assert!(meals > 1000, "{meals}");
}

#[test]
fn a_twist_acts_on_the_snake_that_set_it_off_and_only_a_person_is_waited_for() {
    let board = |piece| format!(">>>R.... ........ ........ ........ .>>>R{piece}.. ........");
    for (lineup, delay_ms) in [("humans=2", 600), ("rivals=1", 200)] {
        let mut picture = given(&format!("{lineup}&flip=on&speed=200"), &board('*'));
        picture.after_all("..").shows(".>>>R... ........ ........ ........ .L<<<<.. ........");
        assert_eq!(picture.game.delay_ms(), delay_ms);
    }
    let mut poisoned = given("rivals=1&poison=on", &board('x'));
    assert!(poisoned.after_all("..").game.snakes().map(Iterator::count).eq([4, 2]));
    assert!(!poisoned.game.events().iter().any(|event| matches!(event, GameEvent::Cue(_))));
}

#[test]
fn a_crash_into_a_piece_has_its_name() {
    let mut picture = given("humans=2&keys=on", ">RB... ...... ...... >R....");
    let crash = picture.after_all("..").game.versus().unwrap().standing.crashes[0].unwrap();
    assert_eq!(crash.piece, Some(crate::text::Text::BoxPiece));
}

#[test]
fn what_a_match_cannot_have_is_refused_by_both_names() {
    let message = |query: &str| query.parse::<Setup>().unwrap_err().to_string();
    for twist in NOT_IN_VERSUS {
        let words = format!("“{}” and “rivals” do not combine", twist.name);
        assert!(message(&format!("rivals=1&{}=on", twist.name)).starts_with(&words));
    }
    assert!(message("humans=2&goal=5").starts_with("“goal” and “humans” do not combine"));
    assert_eq!(
        message("humans=2&rivals=3"),
        "“rivals” and “humans” can be four snakes at most in all."
    );
    assert_eq!(message("skill=godlike"), "“skill” must be one of easy, normal, hard, expert.");
    assert!(message("size=4&rivals=3").starts_with("The snakes need more room"));
}

#[test]
fn a_skill_without_rivals_makes_no_setup_of_its_own() {
    assert_eq!(setup("skill=hard"), Setup::default());
}

#[test]
fn a_match_calls_the_twists_hooks_and_each_round_starts_them_afresh() {
    let mut game = Game::new(setup("size=12&humans=2&gaps=on&keys=on&rocks=on"), 1);
    let pieces = |game: &Game| (game.scene().pieces.len(), game.scene().board.barriers().len());
    assert!(game.scene().snakes.iter().all(|snake| snake.is_gap(2)));
    assert_eq!(pieces(&game), (1, 1), "a key, and the food's box");
    let key = game.scene().pieces[0].cell;
    while game.scene().snake().head().cell != key {
        let distances = game.scene().board.distances(key, &|cell| game.scene().covers(cell));
        let steps_left = |&turn: &Direction| {
            let cell = game.scene().moves(&[Some(turn)])[0].landing.ok();
            cell.and_then(|cell| distances[game.scene().board.size().index(cell)])
                .unwrap_or(u16::MAX)
        };
        let circling = game.scene().snakes[1].heading.turned(1);
        game.step_all(&[Direction::ALL.into_iter().min_by_key(steps_left), Some(circling)]);
        assert_eq!(game.round_result(), None);
    }
    assert_eq!(pieces(&game), (0, 0), "the key opened the box");
    while game.round_result().is_none() {
        game.step_all(&[]);
    }
    game.step_all(&[]);
    assert_eq!((game.round_steps(), pieces(&game)), (0, (1, 1)));
}
