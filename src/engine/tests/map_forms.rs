//! A map's text and its code, as they are written and as they arrive.

use proptest::prelude::any as anything;

use crate::code::CodeError;
use crate::engine::{Cell, Game, Map, MapProblem, Mark, Params, Random, Setup, Size};
use crate::journey::{Challenge, solve};
use crate::testing::forge::{ALPHABET, body_of, seal};
use crate::testing::{any, for_all, rows, setup};

const CLEAN: &str = "........\n.v...*..\n...##..1\n1..##...";

fn cells_parted_by(gap: &str) -> String {
    let row = |line: &str| line.chars().map(String::from).collect::<Vec<_>>().join(gap);
    CLEAN.lines().map(row).collect::<Vec<_>>().join("\n")
}

#[test]
fn spaces_round_a_whole_edge_are_no_floor_and_those_that_an_editor_cut_off_are() {
    for (pasted, meant) in [
        ("  #####  \n  # > #\n  #   # \n  #####\n", "#####\n#.>.#\n#...#\n#####"),
        ("#\n  >  *\n\n ##\n", "#.....\n..>..*\n......\n.##..."),
    ] {
        assert_eq!(pasted.parse::<Map>().unwrap().to_string(), meant);
    }
}

fn warning(rules: &str, text: &str) -> Option<String> {
    Params::parse(rules).unwrap().on_map(text.parse().unwrap()).warning().map(|it| it.to_string())
}

#[test]
fn food_in_two_dead_ends_gets_a_warning_unless_the_rules_let_the_snake_out() {
    let two = "*#..#*\n.#..#.\n...>..\n...*..";
    let told = "This map cannot be won: dead ends leave at most 2 of its 3 foods to eat.";
    assert_eq!(warning("", two).as_deref(), Some(told));
    for rules in ["goal=2", "flip=on", "peaceful=on", "walls=off"] {
        assert_eq!(warning(rules, two), None, "{rules}");
    }
}

#[test]
fn a_map_that_can_be_won_never_gets_the_warning() {
    let mut warned = 0;
    for_all(1500, (any::map(5), 1..4_u16, anything::<bool>()), |(map, length, walls)| {
        let params = Params { length, walls, ..Params::default() }.on_map(map);
        if let Some(setup) = params.warning().and_then(|_| Setup::new(params).ok()) {
            assert_eq!(solve(&Game::new(setup, 0)), None, "{map}");
            warned += 1;
        }
    });
    assert!(warned > 5, "{warned}");
    assert!(Challenge::all().all(|it| it.params().warning().is_none()));
}

#[test]
fn a_code_reads_the_same_through_markdown_smart_dashes_and_wide_letters() {
    let mut met = [0; 2];
    for_all(300, any::map(12), |map| {
        let (params, code) =
            (Params::default().on_map(map), Params::default().on_map(map).map_code().unwrap());
        met = [met[0] + code.matches('_').count(), met[1] + code.matches("--").count()];
        for arrived in [
            code.replace('_', "\\_").replace('-', "\\-"),
            code.replace('_', "%5C_"),
            code.replace("--", "—"),
            format!("\u{202a}{}\u{202c}", code.replace('A', "Ａ").replace('-', "\u{2011}")),
        ] {
            assert_eq!(Params::from_map_code(&format!("#map={arrived}")), Ok(params), "{arrived}");
        }
    });
    assert!(!met.contains(&0), "{met:?}");
}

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
        CLEAN.replace('#', "\\#").replace('*', "\u{200e}\\*"),
        CLEAN.replace('.', " "),
        format!("\n```\n{}\n```\n", CLEAN.replace('.', "\u{3000}")),
        CLEAN.replace("..*..", "  *  "),
        cells_parted_by(" "),
        cells_parted_by("\t").replace('.', ""),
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
    let message = "..>\n....\n....\n....".parse::<Map>().unwrap_err().message();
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
                Err(fault) => assert!(!fault.message().to_string().is_empty()),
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
    let mut map =
        Map::traced(&setup("size=20&maze=rooms").board()).named("A name of thirty letters, here");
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
