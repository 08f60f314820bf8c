mod puzzles;
mod stages;

use crate::engine::{Game, Params, Setup};
use crate::journey::Challenge;
use crate::testing::words::words;
use crate::text::Language;

fn start(challenge: Challenge) -> Game {
    let setup =
        Setup::new(challenge.params()).unwrap_or_else(|error| panic!("{challenge:?}: {error}"));
    Game::new(setup, challenge.seed())
}

#[test]
fn every_file_reads_whole_and_has_a_name_of_its_own_in_each_language() {
    let languages: Vec<_> = Language::ALL.iter().map(|it| words(it.tag)).collect();
    for challenge in Challenge::all() {
        let (game, (fields, drawing)) = (start(challenge), challenge.parts());
        assert_eq!(game.setup().map().unwrap().to_string(), drawing.trim(), "{challenge:?}");
        let setup = fields.lines().find_map(|line| line.strip_prefix("setup: ")).unwrap();
        assert_eq!(
            crate::link::Plan::from_stored(setup).unwrap().params().speed,
            game.setup().params().speed
        );
        assert!(game.setup().params().aim().is_some(), "{challenge:?} has no goal");
        assert!(
            game.setup().cols() <= 15 && game.setup().rows() <= 15,
            "{challenge:?} must fit a phone"
        );
        assert!(challenge.limits()[0] > challenge.limits()[1], "{challenge:?}");
        for words in &languages {
            let name = |it: Challenge| words.tell(&it.name());
            assert_eq!(Challenge::all().filter(|&it| name(it) == name(challenge)).count(), 1);
        }
        assert_eq!(Challenge::of(&game.setup(), challenge.seed()), Some(challenge));
    }
}

#[test]
fn its_map_has_no_name_and_any_name_makes_the_same_game() {
    for challenge in Challenge::all() {
        let params = challenge.params();
        assert_eq!(params.map.unwrap().name(), "");
        let named = Setup::new(Params { map: params.map.map(|map| map.named("Old")), ..params });
        assert_eq!(Challenge::of(&named.unwrap(), challenge.seed()), Some(challenge));
        assert_eq!(Challenge::of(&named.unwrap(), challenge.seed() + 1), None);
    }
}
