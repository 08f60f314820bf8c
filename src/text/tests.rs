//! The interface text.

use std::collections::BTreeSet;

use crate::link::Plan;
use crate::text::Language::{self, Chinese, English};
use crate::text::{Text, clock};

fn placeholders(text: &str) -> BTreeSet<usize> {
    assert_eq!(text.matches('{').count(), text.matches('}').count(), "{text}");
    let index = |piece: &str| piece.split_once('}').unwrap().0.parse().unwrap();
    text.split('{').skip(1).map(index).collect()
}

#[test]
fn every_string_has_words_and_the_same_placeholders_in_each_language() {
    for &text in Text::ALL {
        let [english, chinese] = [English, Chinese].map(|language| language.say(text));
        assert!(!english.trim().is_empty() && !chinese.trim().is_empty(), "{text:?}");
        let used = placeholders(english);
        assert_eq!(used, placeholders(chinese), "{text:?}");
        assert!(used.iter().copied().eq(0..used.len()), "{text:?}");
    }
}

#[test]
fn values_go_in_by_number_and_are_not_themselves_filled() {
    assert_eq!(English.fill(Text::RaceFigures, &[&3, &"{0}"]), "You {0}, the ghost 3");
}

#[test]
fn a_setup_is_described_by_its_mode_and_what_differs() {
    let plan = Plan::from_stored("size=30x20&walls=off&speed=fast&maze=rooms&foods=3").unwrap();
    assert_eq!(plan.describe(English), "Rooms · 30×20 · No walls · Fast · Foods at once 3");
}

#[test]
fn times_are_shown_in_tenths() {
    assert_eq!([0, 65_399].map(clock), ["0:00.0", "1:05.3"]);
}

#[test]
fn the_language_is_the_first_of_the_browsers_that_we_have() {
    let choose =
        |tags: &str| Language::choose(&tags.split(',').map(Into::into).collect::<Vec<_>>());
    assert_eq!(
        ["fr,zh-CN,en", "en-GB,zh", "de", ""].map(choose),
        [Chinese, English, English, English]
    );
}

#[test]
fn a_date_reads_as_each_language_writes_it() {
    let date = crate::testing::date("2027-12-03");
    assert_eq!([English.day(date), Chinese.day(date)], ["3 Dec 2027", "2027年12月3日"]);
}
