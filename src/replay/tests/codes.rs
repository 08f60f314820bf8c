//! Replay codes.

use proptest::strategy::Strategy;

use crate::code::Bits;
use crate::engine::Direction::{Down, Left, Right, Up};
use crate::replay::{CodeError, MAX_CODE_LENGTH, MAX_STEPS, Recording, Run};

use crate::testing::forge::{self, ALPHABET, WALLS_OFF};
use crate::testing::players::{chase, play, tour};
use crate::testing::{any, for_all, setup};

fn sample() -> Recording {
    play(setup("size=12&bonus=on"), 4, 120, chase).recording().clone()
}

fn read(text: &str) -> Result<Recording, CodeError> {
    text.parse()
}

#[test]
fn any_game_comes_back_from_its_code() {
    for_all(300, any::script(any::setup(20), 300), |script| {
        let run = script.play();
        let code = run.recording().to_string();
        assert!(code.bytes().all(|byte| ALPHABET.contains(&byte)), "{code}");
        assert_eq!(read(&code).as_ref(), Ok(run.recording()));
        let (game, replayed) = (run.game(), read(&code).unwrap().play().unwrap());
        assert_eq!(replayed.scene(), game.scene());
        assert_eq!((replayed.status(), replayed.score()), (game.status(), game.score()));
        assert_eq!(replayed.elapsed_ms(), game.elapsed_ms());
    });
}

#[test]
fn a_code_is_written_as_the_manual_says() {
    let mut run = Run::new(setup("walls=off"), 7);
    for turn in [Right, Left, Up, Up, Left] {
        run.step(Some(turn));
    }
    let in_format_1 = forge::code(&[WALLS_OFF], 7, 5, &[(2, Up), (1, Left)]);
    let documented = forge::seal("21", forge::body_of(&in_format_1));
    assert_eq!(run.recording().to_string(), documented);
    assert!(include_str!("../../../docs/formats.md").contains(&documented), "{documented}");
}

#[test]
fn a_thousand_steps_and_three_hundred_turns_fit_in_400_characters() {
    // Every parameter set, and the spacing of turns that takes the most bits.
    let size = u64::from(u16::from_be_bytes([64, 64]));
    let values = [size, 0, 1000, 9, 9, 100, 10, 1, 7, 9, 1, 1, 1, 1];
    let params: Vec<_> = (0..).zip(values).filter(|&(param, _)| param != 2).collect();
    let turns = [(3, Up), (3, Right), (1, Down), (3, Right), (3, Up), (1, Right)].repeat(50);
    let code = read(&forge::code(&params, u64::MAX, 1000, &turns)).unwrap().to_string();
    assert!(code.len() <= 400, "{} characters", code.len());
}

#[test]
fn the_slowest_way_to_fill_the_largest_board_is_well_inside_the_limits() {
    let run = play(setup("size=64"), 1, MAX_STEPS / 2, tour);
    assert_eq!(run.game().score(), 64 * 64 - 3);
    assert!(run.recording().to_string().len() < MAX_CODE_LENGTH / 2);
}

#[test]
fn a_code_survives_what_chat_and_mail_do_to_links() {
    let code = sample().to_string();
    let encoded: String = code.bytes().map(|byte| format!("%{byte:02X}")).collect();
    let (first, second) = code.split_at(30);
    for text in [
        encoded.replace('%', "%25"),
        encoded,
        format!("  {code}\t\n"),
        format!("{first}\r\n{second}"),
        format!("{first}%0D%0A{second}"),
        format!("> {first}\n> {second}"),
        format!("{first}\u{200b}{second}"),
        format!("{code}."),
        format!("{code} beat that"),
        format!("{code}。"),
        format!("(https://example.com/snake/?size=9#replay={code})."),
        format!("Snake: I scored 9 <https://example.com/#replay={code}>"),
        format!("\u{feff}[{code}]"),
    ] {
        assert_eq!(read(&text), Ok(sample()), "{text}");
    }
}

#[test]
fn a_code_cut_anywhere_is_cut_short() {
    let code = sample().to_string();
    for length in 0..code.len() {
        assert_eq!(read(&code[..length]), Err(CodeError::CutShort), "{length}");
    }
}

#[test]
fn a_code_with_any_one_character_changed_or_added_is_altered() {
    let code = sample().to_string();
    for (at, symbol) in (0..code.len()).flat_map(|at| ALPHABET.map(|symbol| (at, symbol))) {
        let (before, symbol) = (&code[..at], char::from(symbol));
        // A dash at either end is taken for punctuation.
        let is_punctuation = !symbol.is_alphanumeric() && (at == 0 || at == code.len() - 1);
        let changed = format!("{before}{symbol}{}", &code[at + 1..]);
        if changed != code && !is_punctuation {
            assert_eq!(read(&changed), Err(CodeError::Altered), "{changed}");
        }
        let longer = format!("{before}{symbol}{}", &code[at..]);
        // Doubling its last character only puts something after the code.
        if at >= 8 && !longer.starts_with(&code) {
            assert_eq!(read(&longer), Err(CodeError::Altered), "{longer}");
        }
    }
    assert_eq!(read("this never was a code"), Err(CodeError::Altered));
}

#[test]
fn a_later_format_rules_version_parameter_or_maze_is_newer() {
    let code = sample().to_string();
    for newer in [
        forge::seal("31", forge::body_of(&code)),
        forge::seal("12", forge::body_of(&code)),
        forge::code(&[(forge::unknown_param(), 1)], 0, 0, &[]),
        forge::code(&[(8, 8)], 0, 0, &[]),
    ] {
        assert_eq!(read(&newer), Err(CodeError::Newer), "{newer}");
    }
}

#[test]
fn a_code_past_a_limit_is_refused_unplayed() {
    let endless = |steps: u32| read(&forge::code(&[WALLS_OFF], 0, steps.into(), &[]));
    assert_eq!(endless(MAX_STEPS).map(|recording| recording.steps()), Ok(MAX_STEPS));
    assert_eq!(endless(MAX_STEPS + 1), Err(CodeError::TooLong));
    assert_eq!(read(&"1".repeat(MAX_CODE_LENGTH + 1)), Err(CodeError::TooLong));
    assert_eq!(read(&" ".repeat(3 * MAX_CODE_LENGTH + 1)), Err(CodeError::TooLong));
}

#[test]
fn a_code_that_no_game_could_write_is_altered_whatever_its_checksum() {
    let peaceful = (13, 1);
    for (what, code) in [
        ("a turn after the last step", forge::code(&[], 0, 3, &[(3, Up)])),
        ("an impossible setup", forge::code(&[(6, 2000)], 0, 0, &[])),
        (
            "more after the turns",
            forge::seal("11", &format!("{}A", forge::body_of(&sample().to_string()))),
        ),
        ("steps after the end", forge::code(&[], 0, 100, &[])),
        ("a blocked move", forge::code(&[peaceful], 0, 100, &[])),
    ] {
        let played = read(&code).and_then(|recording| recording.play());
        assert_eq!(played.err(), Some(CodeError::Altered), "{what}");
    }
}

#[test]
fn a_pair_is_written_as_its_number_and_its_two_bits() {
    let gaps = (0..32_u32).prop_flat_map(|shift| 0..=u32::MAX >> shift);
    for_all(300, proptest::collection::vec((gaps, 0..4_u8), 1..8), |pairs| {
        let (mut together, mut apart) = (Bits::default(), Bits::default());
        for &(gap, tag) in &pairs {
            together.write_pair(gap, tag);
            apart.write_number(gap);
            apart.write(tag.into(), 2);
        }
        assert_eq!(together.to_text(), apart.to_text());
        let short = pairs.into_iter().take_while(|&(gap, _)| gap < 1_000_000_000);
        short.for_each(|pair| assert_eq!(together.read_pair(), Some(pair)));
    });
}
