//! The library as another program sees it. Whatever compiles here must compile in every later release.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use snake::{
    Autopilot, Cell, CodeError, Direction, Game, Obstacle, Recording, Rival, RoundResult, Run,
    Setup, SetupError, Skill, Status, Step,
};

/// The example in `docs/formats.md`.
const CODE: &str = "1100000fSgAAAAAAAAAOZsWcf28f90c";

const fn is_shareable<T: Clone + Debug + Send + Sync + Unpin + 'static>() {}
const fn is_value<T: Copy + Debug + Eq + Send + Sync + 'static>() {}
const fn is_key<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
const fn is_text<T: Display + Eq + std::str::FromStr>() {}
const fn is_error<T: Copy + Eq + Error + Send + Sync + 'static>() {}

/// It is the compiler that checks this.
#[test]
fn the_types_keep_their_traits() {
    is_shareable::<(Autopilot, Game, Recording, Rival, Run)>();
    is_value::<(Obstacle, RoundResult, Setup, Skill, Status, Step)>();
    is_key::<(Cell, Direction)>();
    is_text::<Setup>();
    is_text::<Recording>();
    is_error::<CodeError>();
    is_error::<SetupError>();
}

#[test]
fn what_was_const_is_const() {
    const BACK: Direction = Direction::ALL[0].opposite();
    const fn board(run: &Run) -> (u8, u8) {
        (run.game().setup().cols(), run.recording().setup().rows())
    }
    const fn standing(game: &Game) -> (Status, u32, u32, Direction) {
        (game.status(), game.score(), game.steps(), game.heading())
    }
    const fn extent(recording: &Recording) -> (u64, u32) {
        (recording.seed(), recording.steps())
    }
    const fn culprit(error: SetupError) -> &'static str {
        error.parameter()
    }

    let run = Run::new("size=30x12".parse().unwrap(), 9);
    assert_eq!((BACK, board(&run), extent(run.recording())), (Direction::Down, (30, 12), (9, 0)));
    assert_eq!(standing(run.game()), (Status::Playing, 0, 0, Direction::Right));
    assert_eq!(culprit("rocks=2".parse::<Setup>().unwrap_err()), "rocks");
}

#[test]
fn a_game_steps_until_it_hits_something() {
    let mut game = Game::new(Setup::default(), 1);
    assert_eq!((game.level(), game.delay_ms(), game.foods().count()), (Some(1), 300, 1));
    while !game.is_fatal(Some(Direction::Up)) {
        let Step { moved, ate, bonus, .. } = game.step(Some(Direction::Up));
        assert_eq!((moved, ate, bonus), (true, false, 0));
    }
    assert_eq!(game.step(None), Step::default());
    assert_eq!((game.status(), game.steps()), (Status::Lost(Obstacle::Edge), 11));
    assert_eq!(game.snake().collect::<Vec<_>>(), [0, 1, 2].map(|y| Cell { x: 5, y }));
}

#[test]
fn a_code_reads_plays_and_is_written_back_in_the_latest_format() {
    let recording: Recording = CODE.parse().unwrap();
    assert_eq!(recording.setup().to_string(), "size=20x20&walls=off");
    assert_eq!(recording.play().unwrap().snake().next(), Some(Cell { x: 6, y: 8 }));
    assert_eq!(recording.to_string(), "2100000fSgAAAAAAAAAOZsW9cb2a288");
}

#[test]
fn a_setup_error_names_its_parameter_in_english() {
    for (query, parameter, message) in [
        ("foods=0", "foods", "“foods” must be a whole number from 1 to 9."),
        ("bonus=2", "bonus", "“bonus” must be on or off."),
        ("level=5&max-level=4", "max-level", "“max-level” must be from the starting “level” (5)"),
        ("size=5&length=13", "length", "“length” must be from 1 to 12 here"),
        ("size=13&maze=rings", "maze", "“maze” rings needs a “size” of at least 14x14."),
        ("size=4&portals=on", "portals", "“portals” need more room"),
    ] {
        let error = query.parse::<Setup>().unwrap_err();
        assert_eq!(error.parameter(), parameter);
        assert!(error.to_string().starts_with(message), "{error}");
    }
}

#[test]
fn a_code_error_names_its_cause_in_english() {
    let altered = CODE.replace("Sg", "Sh");
    for (code, cause, words) in
        [(&CODE[..20], CodeError::CutShort, "cut short"), (&altered, CodeError::Altered, "altered")]
    {
        assert_eq!(code.parse::<Recording>(), Err(cause));
        assert!(cause.to_string().contains(words), "{cause}");
    }
}
