//! A map's text and its code, as they are written and as they arrive.

use proptest::prelude::any as anything;

use crate::code::CodeError;
use crate::engine::{Cell, Map, MapProblem, Mark, Params, Random, Setup, Size};
use crate::testing::forge::{ALPHABET, body_of, seal};
use crate::testing::{any, for_all, rows, setup};
use crate::text::Language::English;

const CLEAN: &str = "........\n.v...*..\n...##..1\n1..##...";

#[test]
fn a_text_reads_the_same_however_it_was_pasted() {
    let clean: Map = CLEAN.parse().unwrap();
    assert_eq!(clean.to_string(), CLEAN);
    for pasted in [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "\r\r\n"),
        format!("\u{feff}\n\n  \t{}  \n \n", CLEAN.replace('\n', " \n\u{a0}   ")),
        format!("```text\n{CLEAN}\n```\n"),
        format!("> > {}\n>", CLEAN.replace('\n', "\n> > ")),
        CLEAN.replace("...", "…").replace('v', "V"),
        CLEAN.replace('#', "＃").replace('1', "１"),
    ] {
        assert_eq!(pasted.parse(), Ok(clean), "{pasted:?}");
    }
}

#[test]
fn a_text_that_is_wrong_is_refused_with_its_row_and_column() {
    let wide = format!("{}\n", ".".repeat(65));
    for (text, problem, (x, y)) in [
        ("..>\n....\n....\n....", MapProblem::ShortRow(4), (3, 0)),
        ("..>.\n....\n\n....\n....", MapProblem::ShortRow(4), (0, 2)),
        ("..>.\n....\n.....\n....", MapProblem::LongRow(4), (4, 2)),
        ("..>.\n....\n.蛇..\n....", MapProblem::Unknown('蛇'), (1, 2)),
        ("..>.\n....\n...<\n....", MapProblem::SecondHead, (3, 2)),
        ("..>.\n1..1\n..1.\n....", MapProblem::ThirdEnd, (2, 2)),
        ("....\n....\n....\n....", MapProblem::NoHead, (0, 0)),
        ("..>.\n....", MapProblem::TooSmall, (0, 2)),
        (&wide.repeat(4), MapProblem::TooLarge, (64, 0)),
        (&"....\n".repeat(2_000_000), MapProblem::TooLarge, (0, 64)),
        (" \n", MapProblem::Empty, (0, 0)),
    ] {
        assert_eq!(text.parse::<Map>(), Err(problem.at(Cell { x, y })));
    }
    let message = "..>\n....\n....\n....".parse::<Map>().unwrap_err().message(English);
    assert_eq!(message, "Row 1, column 4: this row is too short; the others have 4 cells.");
}

#[test]
fn any_map_comes_back_from_its_text_and_its_code() {
    for_all(300, (any::map(64), any::setup(64)), |(map, setup)| {
        assert_eq!(map.to_string().parse(), Ok(map.named("")));
        let params = setup.params().on_map(map);
        assert_eq!(Params::from_map_code(&params.map_code().unwrap()), Ok(params));
    });
}

#[test]
fn a_damaged_text_is_read_or_refused() {
    for_all(
        2000,
        (any::map(8), anything::<usize>(), "[.#*<>^v0-9 \n\r…蛇]{0,4}"),
        |(map, at, scrap)| {
            let mut text = map.to_string();
            let at = at % text.len();
            text.replace_range(at..=at, &scrap);
            match text.parse::<Map>() {
                Ok(read) => assert_eq!(read.to_string().parse(), Ok(read)),
                Err(fault) => assert!(!fault.message(English).is_empty()),
            }
        },
    );
}

#[test]
fn a_damaged_code_is_refused_and_a_forged_one_is_read_or_refused() {
    for_all(2000, (any::map(10), anything::<usize>(), 0..64_usize), |(map, at, symbol)| {
        let code = Params::default().on_map(map).map_code().unwrap();
        assert_eq!(Params::from_map_code(&code[..at % code.len()]), Err(CodeError::CutShort));
        let mut body = body_of(&code).to_owned();
        let at = at % body.len();
        body.replace_range(at..=at, &char::from(ALPHABET[symbol]).to_string());
        if body != body_of(&code) {
            let altered = code.replace(body_of(&code), &body);
            assert_eq!(Params::from_map_code(&altered), Err(CodeError::Altered));
        }
        if let Ok(forged) = Params::from_map_code(&seal("11", &body)) {
            assert_eq!(Params::from_map_code(&forged.map_code().unwrap()), Ok(forged));
            let _ = Setup::new(forged);
        }
    });
    assert_eq!(Params::from_map_code(&seal("21", "A")), Err(CodeError::Newer));
    assert_eq!(Params::from_map_code(&seal("11", &"A".repeat(6000))), Err(CodeError::TooLong));
}

#[test]
fn a_typical_map_s_code_is_short_and_the_busiest_is_within_the_limit() {
    let mut map = Map::traced(setup("size=20&maze=rooms")).named("A name of thirty letters, here");
    let mut random = Random::new(1);
    (0..20).for_each(|_| map.draw(map.size().cell(random.below(400)), Mark::Food));
    let length = setup("speed=fast&keys=on").params().on_map(map).map_code().unwrap().len();
    assert!(length < 200, "{length}");

    let mut map = Map::blank(Size::square(64));
    map.size()
        .cells()
        .for_each(|it| map.draw(it, if it.x % 2 == 0 { Mark::Wall } else { Mark::Food }));
    let params = Params::default().on_map(map);
    assert_eq!(Params::from_map_code(&params.map_code().unwrap()), Ok(params));
}

#[test]
fn a_name_is_one_trimmed_line_that_cannot_turn_text_round() {
    let map = Map::blank(Size::square(4));
    assert_eq!(map.named("\0 a\nb\u{202e}c\t").name(), "a b c");
    assert_eq!(map.named(&"蛇".repeat(99)).name(), "蛇".repeat(30));
}

#[test]
fn the_frozen_codes_give_their_maps() {
    let mut count = 0;
    for [query, name, text, code] in rows(include_str!("../../../tests/fixtures/maps.txt")) {
        let map = text.replace('/', "\n").parse::<Map>().unwrap().named(name);
        let params = Params::parse(query).unwrap().on_map(map);
        assert_eq!(Params::from_map_code(code), Ok(params), "{:?}", params.map_code());
        count += 1;
    }
    assert!(count > 0);
}
