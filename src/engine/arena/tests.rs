use std::collections::HashSet;

use proptest::prelude::any;
use proptest::sample::select;

use super::contest::{BEATS_OUT, BEATS_WAKING, SHORTEST};
use super::larder::{CELLS_PER_FRUIT, Larder, MOST_SCRAPS};
use super::places::{CLEAR_AHEAD, CLEAR_OF_HEADS, LENGTH};
use super::{GAME_MS, Life, SIZE, SNAKES};
use crate::engine::versus::Skill;
use crate::engine::{Cell, Contact, Direction, Game, Obstacle, Scene, Setup, Snake, Status};
use crate::replay::Recording;
use crate::simulation::{Boosting, play_arena};
use crate::testing::picture::{Picture, given};
use crate::testing::{for_all, setup};

fn arena(picture: &str) -> Picture {
    given("", picture).in_arena()
}

fn life(picture: &Picture, snake: usize) -> Life {
    picture.game.arena().unwrap().entrants[snake].life
}

#[test]
fn all_move_on_the_first_step_of_a_beat_and_on_the_second_only_those_with_a_turn() {
    let mut picture = arena(">R...... ........ >R...... ........");
    picture.after_all("..").shows(".>R..... ........ .>R..... ........");
    picture.after_all("..").shows(".>R..... ........ .>R..... ........");
    picture.after_all("..").after_all("R.").shows("...>R... ........ ..>R.... ........");
    picture.after_all("..").after_all(".D").shows("....>R.. ........ ....v... ....D...");
}

#[test]
fn boost_drops_a_cell_behind_for_every_three_and_is_free_for_the_shortest() {
    let mut picture = arena(">>>R..... ......... ......... .........");
    picture.after(".R.R").scores(4).after("DD").scores(SHORTEST as u32);
    picture.shows("......*v. .......v. .......D. .........");
    picture.after("LLLLLL").scores(SHORTEST as u32);
    picture.shows("......*.. ......... .L<<..... .........");
}

#[test]
fn a_snake_that_is_cut_off_turns_into_food_where_it_lay_and_the_game_goes_on() {
    let mut picture = arena("..>>R... ...U.... ...^.... ...^....");
    picture.after_all("..").says("You cut one off").is(Status::Playing);
    picture.shows("...>>R.. ...*.... ...*.... ...*....");
    assert_eq!(picture.game.arena().unwrap().entrants[1].beaten_by(), Some(0));
    picture.after("DLL").scores(4).shows(".....v.. ...L<<.. ...*.... ...*....");
}

#[test]
fn the_longer_snake_takes_a_cell_that_both_aim_for_unless_the_shorter_boosts_there_first() {
    let picture = "........ >R...L<< ........ ........";
    let mut head_on = arena(picture);
    head_on.after("...").says("You crashed, and will be back in a moment").scores(0);
    head_on.shows("........ .**L<<.. ........ ........");
    assert!(matches!(life(&head_on, 0), Life::Out { contact: Some(Contact::Head(1)), .. }));

    let mut boosted = arena(picture);
    boosted.after(".RD").shows("........ ...v***. ...D.... ........");
}

#[test]
fn a_head_can_follow_a_tail_that_moves_and_not_one_that_rests() {
    let picture = ".R...... .>>>R... ........ ........";
    arena(picture).after(".D").shows("..*..... ..>>>R.. ........ ........");
    arena(picture).after(".").after_all("DR").shows("........ ..D>>>R. ........ ........");
}

#[test]
fn the_edge_and_a_snakes_own_body_kill() {
    let hit = |picture, turns| match life(arena(picture).after(turns), 0) {
        Life::Out { obstacle, contact: None, .. } => Some(obstacle),
        _ => None,
    };
    assert_eq!(hit("..>R .... .... ....", "."), Some(Obstacle::Edge));
    assert_eq!(hit(">>v. .L<. .... ....", "U"), Some(Obstacle::Body));
}

#[test]
fn the_person_comes_back_short_and_lies_still_for_a_moment() {
    let mut game = Game::new(setup("arena"), 1);
    let mut steps_while = |holds: fn(Life) -> bool| {
        let from = game.steps();
        while holds(game.arena().unwrap().entrants[0].life) {
            game.step(None);
        }
        ((game.steps() - from) / 2, game.score(), game.snake().next().unwrap())
    };
    let (_, length, crash) = steps_while(|life| life == Life::Moving);
    assert_eq!(length, 0);
    let (beats, length, place) = steps_while(|life| matches!(life, Life::Out { .. }));
    assert_eq!((beats, length), (BEATS_OUT, LENGTH as u32));
    assert!((10..=16).contains(&place.distance(crash)));
    let waking = steps_while(|life| matches!(life, Life::Waking { .. }));
    assert_eq!(waking, (BEATS_WAKING, LENGTH as u32, place));
}

#[test]
fn it_ends_after_three_minutes_at_any_speed_and_only_the_longest_wins() {
    let mut statuses = HashSet::new();
    for (query, seed) in
        (0..8).map(|seed| ("arena&skill=easy", seed)).chain([("arena&speed=500", 0)])
    {
        let run = play_arena(setup(query), seed, Boosting::Chooses, |game, _| {
            assert_eq!(game.status() == Status::Playing, game.elapsed_ms() < GAME_MS);
        });
        let game = run.game();
        let longest = game.snakes().map(Iterator::count).max().unwrap();
        assert_eq!(game.status() == Status::Won, game.score() as usize == longest);
        assert_eq!((game.elapsed_ms(), game.tally()), (GAME_MS, game.score()));
        assert_eq!(game.arena().unwrap().lengths.len(), 181);
        statuses.insert(game.status() == Status::Won);
    }
    assert_eq!(statuses.len(), 2);
}

#[test]
fn it_mixes_with_a_skill_and_a_fixed_speed_alone() {
    let at_fault = |query: &str| query.parse::<Setup>().err().map(|error| error.parameter());
    assert_eq!(setup("arena"), setup("skill=normal&Arena=yes"));
    assert_eq!(setup("arena&skill=hard").to_string(), "size=56x56&speed=160&skill=hard&arena=on");
    assert_eq!([at_fault("arena&speed=slow"), at_fault("arena=off&size=9")], [None; 2]);
    for (name, value) in
        [("size", "30"), ("speed", "step"), ("rivals", "2"), ("walls", "off"), ("dark", "on")]
    {
        assert_eq!(at_fault(&format!("arena&{name}={value}")), Some(name));
        assert_eq!(at_fault(&format!("{name}={value}&arena")), Some(name));
    }
}

fn assert_nothing_overlaps(scene: &Scene) {
    let bodies = scene.living().flat_map(|(_, snake)| snake.cells());
    let cells: Vec<Cell> = bodies.chain(scene.foods.iter().copied()).collect();
    assert_eq!(cells.iter().collect::<HashSet<_>>().len(), cells.len());
}

fn assert_safely_placed(scene: &Scene, number: usize) {
    let placed = &scene.snakes[number];
    let ahead = |snake: &Snake| -> Vec<Cell> {
        let next = |&cell: &Cell| SIZE.inside(cell, snake.heading);
        std::iter::successors(Some(snake.head().cell), next).skip(1).take(CLEAR_AHEAD).collect()
    };
    assert_eq!((placed.length(), ahead(placed).len()), (LENGTH, CLEAR_AHEAD));
    assert!(ahead(placed).into_iter().all(|cell| !scene.covers(cell)));
    for (_, other) in scene.living().filter(|&(other, _)| other != number) {
        assert!(ahead(other).into_iter().all(|cell| !placed.covers(cell)));
        assert!(placed.head().cell.distance(other.head().cell) >= CLEAR_OF_HEADS);
    }
}

#[test]
fn twelve_start_apart_with_room_ahead() {
    for_all(200, any::<u64>(), |seed| {
        let game = Game::new(setup("arena"), seed);
        assert_eq!((game.scene().snakes.len(), game.heading()), (SNAKES, Direction::Right));
        assert_nothing_overlaps(game.scene());
        (0..SNAKES).for_each(|snake| assert_safely_placed(game.scene(), snake));
    });
}

#[test]
fn bodies_never_meet_nobody_is_placed_before_a_head_and_food_stays_bounded() {
    let boostings = [Boosting::Always, Boosting::Chooses];
    for_all(
        8,
        (any::<u64>(), select(Skill::ALL), select(boostings.to_vec())),
        |(seed, skill, boosting)| {
            let (mut were_out, mut returns) = ([false; SNAKES], 0);
            let run = play_arena(
                setup(&format!("arena&skill={}", skill.name())),
                seed,
                boosting,
                |game, _| {
                    let scene = game.scene();
                    assert_nothing_overlaps(scene);
                    assert!(
                        scene.foods.len()
                            <= usize::from(SIZE.area()) / CELLS_PER_FRUIT + MOST_SCRAPS
                    );
                    assert!(
                        game.arena()
                            .unwrap()
                            .scraps()
                            .all(|scrap| scene.foods.contains(&scrap.cell))
                    );
                    for (number, snake) in scene.snakes.iter().enumerate() {
                        if std::mem::replace(&mut were_out[number], snake.is_out())
                            && !snake.is_out()
                        {
                            assert_safely_placed(scene, number);
                            returns += 1;
                        }
                    }
                },
            );
            assert!(returns > 10);

            let replayed =
                run.recording().to_string().parse::<Recording>().unwrap().play().unwrap();
            assert_eq!(
                (replayed.scene(), replayed.status()),
                (run.game().scene(), run.game().status())
            );
            assert_eq!(replayed.arena().unwrap().entrants, run.game().arena().unwrap().entrants);
        },
    );
}

#[test]
fn scraps_rot_one_a_beat_from_the_tail() {
    let mut picture = arena(".>>R .... .... ....");
    picture.after(&".".repeat(201)).shows(".*** .... .... ....");
    picture.after(".").shows("..** .... .... ....");
    picture.after("..").shows("...* .... .... ....");
}

#[test]
fn the_oldest_scraps_make_room() {
    let (mut larder, game) = (Larder::default(), Game::new(setup("arena"), 0));
    let mut scene = Scene { foods: Vec::new(), snakes: Vec::new(), ..game.scene().clone() };
    SIZE.cells().take(MOST_SCRAPS + 5).for_each(|cell| larder.leave(&mut scene, cell, 1, 0));
    assert!(scene.foods.iter().copied().eq(SIZE.cells().skip(5).take(MOST_SCRAPS)));
}
