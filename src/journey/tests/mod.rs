mod puzzles;
mod stages;

use crate::engine::{Game, Setup};
use crate::journey::Challenge;
use crate::text::Language::{Chinese, English};

fn start(challenge: Challenge) -> Game {
    let setup =
        Setup::new(challenge.params()).unwrap_or_else(|error| panic!("{challenge:?}: {error}"));
    Game::new(setup, challenge.seed())
}

#[test]
fn every_file_reads_whole_and_has_a_name_of_its_own_in_each_language() {
    for challenge in Challenge::all() {
        let (game, (fields, drawing)) = (start(challenge), challenge.parts());
        assert_eq!(game.setup().map().unwrap().to_string(), drawing.trim(), "{challenge:?}");
        let setup = fields.lines().find_map(|line| line.strip_prefix("setup: ")).unwrap();
        assert_eq!(
            crate::link::Plan::from_stored(setup).unwrap().params().speed,
            game.setup().params().speed
        );
        assert!(game.setup().params().aim(English).is_some(), "{challenge:?} has no goal");
        assert!(
            game.setup().cols() <= 15 && game.setup().rows() <= 15,
            "{challenge:?} must fit a phone"
        );
        assert!(challenge.limits()[0] > challenge.limits()[1], "{challenge:?}");
        assert_eq!(challenge.tip(English).is_some(), challenge.tip(Chinese).is_some());
        for language in [English, Chinese] {
            let namesakes =
                Challenge::all().filter(|it| it.name(language) == challenge.name(language));
            assert_eq!((namesakes.count(), challenge.name(language).is_empty()), (1, false));
        }
        assert_eq!(Challenge::of(&game.setup(), challenge.seed()), Some(challenge));
    }
}
