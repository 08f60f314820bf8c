//! What an address asks for.

use proptest::arbitrary::any;

use crate::engine::twists::maze::{self, Maze};
use crate::engine::twists::{TwistSet, bonus, foods, peaceful, portals, rocks};
use crate::engine::{Params, Setup, Size, Speed};
use crate::link::{Choice, Link, LinkError, Plan};
use crate::replay::{CodeError, Run};
use crate::testing::words::in_chinese;

use crate::testing::{any, date, for_all, setup};
use crate::text::Message;

fn link(query: &str, fragment: &str) -> Result<Link, LinkError> {
    Link::parse(query, fragment, date("2027-01-31"))
}

#[track_caller]
fn plan(query: &str) -> Plan {
    match link(query, "") {
        Ok(Link::Game(plan)) => plan,
        other => panic!("{query}: {other:?}"),
    }
}

#[track_caller]
fn complaint(query: &str) -> Message {
    let error = match link(query, "") {
        Ok(Link::Game(plan)) => plan.setup(|| Size::square(20)).expect_err(query).into(),
        other => other.expect_err(query),
    };
    error.message()
}

#[test]
fn every_parameter_is_read() {
    let query = "?size=30x24&walls=off&speed=77&level=2&max-level=9&per-level=4&length=5\
        &start=random&seed=18446744073709551615&maze=rooms&foods=3&bonus=on&portals=on&rocks=on\
        &peaceful=on&goal=25&player=autopilot";
    let params = Params {
        size: Size { cols: 30, rows: 24 },
        walls: false,
        speed: Speed::Fixed(77),
        level: 2,
        max_level: 9,
        per_level: Some(4),
        length: 5,
        random_start: true,
        goal: Some(25),
        twists: TwistSet::NONE
            .with(&maze::TWIST, Maze::Rooms as u8)
            .with(&foods::TWIST, 3)
            .with(&bonus::TWIST, 1)
            .with(&portals::TWIST, 1)
            .with(&rocks::TWIST, 1)
            .with(&peaceful::TWIST, 1),
        ..Params::default()
    };
    let expected =
        Plan::Choice(Choice { params, seed: Some(u64::MAX), autopilot: true, fit: false });
    assert_eq!(plan(query), expected);
}

#[test]
fn spelling_out_the_defaults_changes_nothing() {
    let query = "size=20x20&walls=on&speed=levels&level=1&max-level=10&per-level=auto&length=3\
        &start=fixed&maze=none&foods=1&bonus=off&portals=off&rocks=off&peaceful=off&player=human";
    assert_eq!(plan(query), Plan::default());
}

#[test]
fn a_link_with_none_of_our_parameters_is_plain() {
    for (query, fragment) in [("", ""), ("?", "#"), ("?utm_source=mail&&=", "#top")] {
        assert_eq!(link(query, fragment), Ok(Link::Plain));
    }
    assert_eq!(plan("?fbclid=%ff%&walls=off"), plan("walls=off"));
}

#[test]
fn case_spaces_and_percent_encoding_make_no_difference() {
    for query in [
        "SIZE=30X24&Maze=RINGS",
        " size = 30 x 24 & maze = rings ",
        "size=30×24&maze=rings",
        "%73ize=30%C3%9724&maze=%20rings%0A",
        "+size+=+30x24+&maze=rings",
    ] {
        assert_eq!(plan(query), plan("size=30x24&maze=rings"), "{query}");
    }
    assert_eq!(
        plan("Player=AutoPilot&SEED=%207&size=FIT"),
        plan("player=autopilot&seed=7&size=fit")
    );
}

#[test]
fn a_switch_takes_each_of_its_words() {
    for name in ["walls", "bonus", "portals", "rocks", "peaceful"] {
        let with = |word| plan(&format!("{name}={word}"));
        assert_ne!(with("on"), with("off"));
        assert_eq!(["TRUE", "Yes", "1"].map(with), [with("on"); 3]);
        assert_eq!(["False", "NO", "0"].map(with), [with("off"); 3]);
    }
}

#[test]
fn one_number_is_a_square_and_fit_asks_the_screen() {
    assert_eq!(plan("size=9"), plan("size=9x9"));
    let screen = Size { cols: 17, rows: 31 };
    assert_eq!(plan("size=fit&walls=off").setup(|| screen), Ok(setup("size=17x31&walls=off")));
}

#[test]
fn the_last_of_a_repeated_parameter_counts() {
    assert_eq!(plan("size=fit&size=9&foods=2&foods=3"), plan("size=9&foods=3"));
}

#[test]
fn the_ends_of_each_range_are_allowed() {
    for query in [
        "size=4x64&length=128&speed=20&foods=9&seed=0",
        "size=64x4&length=1&speed=1000",
        "size=64&length=2048&level=10&per-level=100",
        "max-level=1&per-level=1&length=10&maze=rings&portals=on",
    ] {
        assert!(plan(query).setup(|| Size::square(20)).is_ok(), "{query}");
    }
}

#[test]
fn a_bad_value_names_its_parameter_and_what_is_allowed() {
    let cases: [(&str, &str, &[&str]); 17] = [
        ("size", "4 to 64", &["3", "65", "20x", "x20", "20x3", "4x4x4", "276", "-5", "big"]),
        ("walls", "on or off", &["2", "maybe"]),
        ("speed", "20 to 1000", &["0", "19", "1001", "65556", "1.5", "warp"]),
        ("level", "1 to 10", &["0", "11", "257"]),
        ("max-level", "1 to 10", &["0", "11"]),
        ("per-level", "1 to 100", &["0", "101"]),
        ("length", "half the cells", &["0", "201", "2049", "99999"]),
        ("start", "fixed, random", &["1", "middle"]),
        ("seed", "18446744073709551615", &["-1", "18446744073709551616", "0x10"]),
        ("maze", "none, pillars", &["1", "minotaur"]),
        ("foods", "1 to 9", &["0", "10"]),
        ("bonus", "on or off", &["2"]),
        ("portals", "on or off", &["2"]),
        ("rocks", "on or off", &["2"]),
        ("peaceful", "on or off", &["2"]),
        (
            "daily",
            "YYYY-MM-DD",
            &["yesterday", "2027-02-29", "2027-13-01", "2027-1-1", "0000-01-01"],
        ),
        ("player", "human, autopilot", &["robot"]),
    ];
    for (name, allowed, values) in cases {
        for value in values.iter().chain(&[""]) {
            let query = format!("{name}={value}");
            let message = complaint(&query).to_string();
            assert!(message.starts_with(&format!("“{name}”")), "{query}: {message}");
            assert!(message.contains(allowed), "{query}: {message}");
            assert!(in_chinese(complaint(&query)).contains(name), "{query}");
        }
    }
}

#[test]
fn an_impossible_combination_names_the_parameter_to_change() {
    for (query, opening) in [
        ("level=5&max-level=4", "“max-level” must be from the starting “level” (5)"),
        ("size=5&length=13", "“length” must be from 1 to 12"),
        ("maze=rooms&length=11", "“length” must be from 1 to 10"),
        ("portals=on&length=11", "“length” must be from 1 to 10"),
        ("size=13&maze=rings", "“maze” rings needs a “size” of at least 14x14"),
        ("size=4&portals=on", "“portals” need more room"),
    ] {
        let message = complaint(query).to_string();
        assert!(message.starts_with(opening), "{query}: {message}");
    }
}

#[test]
fn a_replay_overrides_the_daily_which_overrides_the_rest() {
    let query = "size=nonsense&daily=Today&seed=1&player=autopilot";
    assert_eq!(plan(query), Plan::Daily(date("2027-01-31")));
    let recording = Run::new(setup("size=9"), 5).recording().clone();
    for marker in ["#replay=", "#REPLAY=", "#replay%3D", "#%20replay%20=%20"] {
        let opened = link("daily=nonsense", &format!("{marker}{recording}"));
        assert_eq!(opened, Ok(Link::Replay(recording.clone())), "{marker}");
    }
}

#[test]
fn a_replay_link_with_no_code_is_cut_short() {
    for fragment in ["#replay", "#replay="] {
        assert_eq!(link("", fragment), Err(LinkError::Replay(CodeError::CutShort)));
    }
}

#[test]
fn level_settings_do_not_split_the_bests_of_a_fixed_speed() {
    assert_eq!(setup("speed=200&level=4&per-level=2").to_string(), "size=20x20&speed=slow");
}

#[test]
fn setups_and_plans_read_back_from_their_text() {
    for_all(300, (any::setup(64), any::<(Option<u64>, bool)>()), |(setup, (seed, autopilot))| {
        assert_eq!(setup.to_string().parse::<Setup>(), Ok(setup));
        let written = Plan::Choice(Choice { params: *setup.params(), seed, autopilot, fit: false });
        assert_eq!(plan(&written.to_string()), written);
    });
    assert_eq!(plan("size=fit&rocks=1").to_string(), "size=fit&rocks=on");
}

#[test]
fn the_menu_calls_each_field_by_its_label() {
    let fault = |query| match link(query, "") {
        Ok(Link::Game(plan)) => plan.setup(|| Size::square(20)).unwrap_err().into(),
        other => other.unwrap_err(),
    };
    for (query, field, words) in [
        ("size=3", "size", "“Exact size” must be"),
        ("speed=1", "speed", "“Milliseconds a step” must be"),
        ("seed=x", "seed", "“Seed” must be"),
        ("level=7&max-level=3", "max-level", "“Top level” must be from the starting “Level” (7)"),
        ("size=4&length=9", "length", "“Starting length” must be from 1 to 8"),
        ("size=5&maze=rooms", "maze", "“Maze” Rooms needs a “Board” of"),
    ] {
        let message = fault(query).menu_message().to_string();
        assert!(message.starts_with(words), "{message}");
        assert_eq!(fault(query).parameter(), field);
    }
}

#[test]
fn a_field_s_error_in_chinese_has_no_english_keyword() {
    let fields =
        ["size", "speed", "level", "max-level", "per-level", "length", "goal", "foods", "seed"];
    for error in fields.map(|name| Choice::default().set(name, "?").unwrap_err()) {
        let message = in_chinese(error.menu_message());
        assert!(!message.contains(|it: char| it.is_ascii_alphabetic() && it != 'x'), "{message}");
    }
}
