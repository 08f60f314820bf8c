//! The stages, played from their stored solutions and by simulated people.

use super::start;
use crate::engine::{Direction, Game, Status};
use crate::journey::challenge::spent;
use crate::journey::{Challenge, MOST_STARS, STAGES_PER_WORLD};
use crate::rival::Rival;
use crate::testing::person::Person;
use crate::testing::rows;

const SOLUTIONS: &str = include_str!("../../../assets/stages/solutions.txt");
/// Whoever has not finished by then has given up.
const PATIENCE_MS: u64 = 300_000;

/// The game once it is over, and the first letter of each of the player's turns.
fn play(mut game: Game, mut steer: impl FnMut(&Game) -> Direction) -> (Game, String) {
    let rival = game.versus().map(|_| Rival::new(&game, game.setup().lineup().skill));
    let mut letters = String::new();
    while game.status() == Status::Playing && game.elapsed_ms() < PATIENCE_MS {
        let mut turns = [0, 1, 2, 3].map(|snake| rival.as_ref().map(|it| it.steer(&game, snake)));
        if game.round_result().is_none() {
            letters += &turns[0].insert(steer(&game)).name()[..1];
        }
        game.step_all(&turns);
    }
    (game, letters)
}

/// The runs that were won, the best first.
fn wins(game: &Game, runs: u64) -> Vec<(Game, String)> {
    let run = |seed| {
        let mut person = Person::new(game, seed);
        play(game.clone(), |game| person.steer(game))
    };
    let mut won: Vec<_> =
        (0..runs).map(run).filter(|(game, _)| game.status() == Status::Won).collect();
    won.sort_by_key(|(game, _)| (spent(game), game.elapsed_ms()));
    won
}

fn median_seconds(wins: &[(Game, String)]) -> u64 {
    let mut times: Vec<u64> = wins.iter().map(|(game, _)| game.elapsed_ms() / 1000).collect();
    times.sort_unstable();
    times.get(times.len() / 2).copied().unwrap_or(0)
}

#[test]
fn each_stored_solution_earns_three_stars() {
    assert_eq!(rows::<2>(SOLUTIONS).count(), Challenge::stages().count());
    for ([number, letters], stage) in rows(SOLUTIONS).zip(Challenge::stages()) {
        let mut letters = letters.chars();
        let (game, _) = play(start(stage), |game| {
            let letter = letters.next().unwrap_or('?');
            Direction::ALL
                .into_iter()
                .find(|it| it.name().starts_with(letter))
                .unwrap_or(game.heading())
        });
        assert_eq!((number.parse(), stage.stars_for(&game)), (Ok(stage.number()), MOST_STARS));
        assert_eq!(letters.next(), None, "{stage:?}");
    }
}

#[test]
fn people_finish_each_stage_in_half_a_minute_to_two_and_later_worlds_less_often() {
    const RUNS: u64 = 20;
    let passes = |stage| {
        let won = wins(&start(stage), RUNS);
        assert!(won.len() >= 3, "{stage:?} was won {} times", won.len());
        assert!(
            (30..=120).contains(&median_seconds(&won)),
            "{stage:?}: {} s",
            median_seconds(&won)
        );
        won.len()
    };
    let passes: Vec<usize> = Challenge::stages().map(passes).collect();
    let by_world: Vec<usize> = passes.chunks(STAGES_PER_WORLD).map(|it| it.iter().sum()).collect();
    assert!(by_world[0] > by_world[2] && by_world[2] > by_world[4], "{by_world:?}");
}

#[test]
fn being_stuck_on_one_never_blocks_the_next_two() {
    let open = |finished: &[u8]| {
        let is_open = |stage: &Challenge| stage.is_open(&|it| finished.contains(&it.number()));
        Challenge::stages().filter(is_open).map(Challenge::number).collect::<Vec<_>>()
    };
    assert_eq!(open(&[]), [1, 2, 3]);
    assert_eq!(open(&[1, 3]), [1, 2, 3, 4, 5, 6]);
    assert_eq!(open(&[39]), [1, 2, 3, 39, 40]);
}

/// `scripts/bench journey` runs it.
#[test]
#[ignore = "it measures, and checks nothing"]
fn survey() {
    const RUNS: u64 = 200;
    let asked = std::env::var("STAGES").unwrap_or_default();
    let is_asked =
        |it: &Challenge| asked.is_empty() || asked.split(' ').any(|n| n.parse() == Ok(it.number()));
    println!("stage, name, percent won, median seconds, suggested stars, best solution");
    for stage in Challenge::stages().filter(is_asked) {
        let won = wins(&start(stage), RUNS);
        let median = won.get(won.len() / 2).map_or(0, |(game, _)| spent(game));
        let (number, name) = (stage.number(), stage.name());
        let (percent, seconds) = (won.len() as u64 * 100 / RUNS, median_seconds(&won));
        // Its routes are a machine's, so people get more time, and more still where it often fails.
        let three = median * (110 + (100 - percent) / 4) / 100;
        let two = (three * 13 / 10).max(three + 1);
        let best = won.first().map_or("", |(_, letters)| letters);
        println!("{number}, {name}, {percent}, {seconds}, {two} {three}, {best}");
    }
}
