//! How a map plays.

use proptest::prelude::any as anything;

use crate::autopilot::Autopilot;
use crate::engine::twists::TwistSet;
use crate::engine::{
    Cell, Direction, Game, Map, MapProblem, Params, Random, Setup, SetupProblem, Status,
};
use crate::replay::{Recording, Run};
use crate::rival::Rival;
use crate::testing::picture::draw;
use crate::testing::players::wander;
use crate::testing::{any, for_all};

fn setup_on(query: &str, picture: &str) -> Result<Setup, SetupProblem> {
    let map: Map = picture.replace(' ', "\n").parse().unwrap();
    Setup::new(Params::parse(query).unwrap().on_map(map))
}

fn game_on(query: &str, picture: &str) -> Game {
    Game::new(setup_on(query, picture).unwrap(), 1)
}

#[test]
fn the_body_winds_behind_the_head_round_walls_and_food() {
    let shown = |query, picture| draw(game_on(query, picture).scene()).replace('\n', " ");
    assert_eq!(shown("", ".... .>.* .... ...."), "v... >R.* .... ....");
    assert_eq!(shown("length=4", "*... .>.. .#.. ...."), "*... >R.. ^#.. ^...");
    assert_eq!(shown("", ".... >..* .... ...."), "v<.. R..* .... ....");
}

#[test]
fn placed_food_is_all_there_is_and_eating_it_wins() {
    let mut game = game_on("foods=3", "..>** ##### ##### #####");
    game.step(None);
    assert_eq!((game.foods().count(), game.status()), (1, Status::Playing));
    game.step(None);
    assert_eq!((game.foods().count(), game.status(), game.tally()), (0, Status::Won, 2));
}

#[test]
fn food_is_served_neither_out_of_reach_nor_in_a_dead_end() {
    let setup = setup_on("", "..>.#. ....## ...... #.####").unwrap();
    let cells: Vec<Cell> =
        (0..200).flat_map(|seed| Game::new(setup, seed).foods().next()).collect();
    assert_eq!((cells.len(), cells.iter().all(|cell| cell.x < 4 && cell.y < 3)), (200, true));
}

#[test]
fn no_twist_lures_the_snake_into_a_dead_end() {
    const COMB: &str = ".#.#.#.# ........ ..>..... ........ ........ ........ ........ #.#.#.#.";
    for twist in ["keys", "shields", "drift", "bonus", "wires", "crates"] {
        for seed in 0..10 {
            let mut game = Game::new(setup_on(&format!("{twist}=on"), COMB).unwrap(), seed);
            let mut autopilot = Autopilot::new(&game);
            while game.status() == Status::Playing && game.eaten() < 7 {
                let scene = game.scene();
                let lures: Vec<Cell> = scene.prizes().chain(game.foods()).collect();
                assert!(
                    lures.iter().all(|cell| (1..7).contains(&cell.y)),
                    "{twist}\n{}",
                    draw(scene)
                );
                game.step(Some(autopilot.steer(&game)));
            }
        }
    }
}

#[test]
fn portals_work_at_an_edge_and_one_after_another() {
    let mut game = game_on("", "..>1. 12... ..... 2...*");
    game.step(None);
    assert_eq!(game.snake().next(), Some(Cell { x: 1, y: 3 }));
    let mut game = game_on("", "..>1. ....1 ..... ....*");
    game.step(None);
    assert!(matches!(game.status(), Status::Lost(_)));
}

#[test]
fn what_cannot_be_played_is_found_on_its_cell() {
    for (query, picture, problem, (x, y)) in [
        ("", "..>. .... .1.. ....", MapProblem::LonePortal, (1, 2)),
        ("", "..>. .... ..## ..#*", MapProblem::FoodOutOfReach, (3, 3)),
        ("", "#.>. ###. .... ....", MapProblem::NoRoomForBody(3), (2, 0)),
        ("", "..># ..#. .... ....", MapProblem::ShutIn, (2, 0)),
        ("rivals=1", "..>. .... .... .#..", MapProblem::NoRoomForPartner, (1, 3)),
        ("mirror=on", "..>.. ..... ...#. .....", MapProblem::Lopsided, (1, 1)),
    ] {
        let map = picture.replace(' ', "\n").parse::<Map>().unwrap();
        let faults = map.faults(&Params::parse(query).unwrap());
        assert!(faults.contains(&problem.at(Cell { x, y })), "{picture}: {faults:?}");
        assert_eq!(setup_on(query, picture), Err(SetupProblem::Map(faults[0])));
    }
    assert!(setup_on("walls=off", "..>. .... ..## ..#*").is_ok());
}

#[test]
fn any_map_with_any_twists_is_refused_or_plays_and_replays() {
    let mut played = 0;
    for_all(1500, (any::map(12), anything::<u64>()), |(map, seed)| {
        let mut random = Random::new(seed);
        let mut params =
            Params { walls: random.pick([true, false]), ..Params::default() }.on_map(map);
        params.length = random.pick([1, 2, 3, 8]);
        match random.below(4) {
            0 => params.lineup.rivals = random.pick([1, 3]),
            1 => params.twists = TwistSet::NONE.with(&crate::engine::twists::peaceful::TWIST, 1),
            _ => params.twists = TwistSet::surprise(Random::new(seed)),
        }
        let Ok(setup) = Setup::new(params) else { return };
        let mut run = Run::new(setup, seed);
        let mut autopilot = Autopilot::new(run.game());
        let rival = Rival::new(run.game(), crate::engine::versus::Skill::Hard);
        for step in 0..60 {
            let mut turns: Vec<Option<Direction>> = wander(run.game(), &mut random);
            if step % 20 == 0 && run.game().status() == Status::Playing {
                turns[0] =
                    Some(random.pick([autopilot.steer(run.game()), rival.steer(run.game(), 0)]));
            }
            run.step_all(&turns);
        }
        let replayed = run.recording().to_string().parse::<Recording>().unwrap().play().unwrap();
        assert_eq!((replayed.setup(), replayed.scene()), (setup, run.game().scene()));
        played += 1;
    });
    assert!(played > 300, "{played}");
}
