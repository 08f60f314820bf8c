//! Links as mail, chat and web pages deliver them.

use crate::link::{Link, LinkError};
use crate::replay::{CodeError, Run};
use crate::testing::{date, setup};

/// As a browser splits it.
pub fn open(address: &str) -> Result<Link, LinkError> {
    let (query, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
    Link::parse(query, fragment, date("2027-01-31"))
}

pub const ENDINGS: [&str; 10] = [
    ".",
    ")",
    "%22%3E",
    "。快来玩",
    "%20try%20this!",
    ",%20I%20got%2023",
    "&utm_source=x",
    "?utm_source=x&fbclid=1",
    "%E2%80%8B",
    "#_=_",
];

#[test]
fn whatever_follows_a_link_it_opens_as_its_sender_meant() {
    let replay = format!("#replay={}", Run::new(setup("size=9"), 5).recording());
    for link in ["?size=12x9", "?size=9&walls=off", "?seed=7", "?daily=2027-01-05", &replay] {
        assert!(!matches!(open(link), Ok(Link::Plain) | Err(_)));
        for ending in ENDINGS {
            assert_eq!(open(&format!("{link}{ending}")), open(link), "{link}{ending}");
        }
    }
}

#[test]
fn a_query_survives_being_escaped_encoded_wrapped_or_retyped() {
    for delivered in [
        "?size=12x9&amp;walls=off",
        "?size=12x9&amp;amp;walls=off",
        "?size=12x9&#038;walls=off",
        "?size%3D12x9%26walls%3Doff",
        "?size=12x9%2526walls%253Doff",
        "?size=1%0D%0A%3E%202x9&walls=off",
        "?size=3D12x9&walls=3Doff",
        "?size＝１２ｘ９＆walls＝ｏｆｆ",
        "?utm_source=x?size=12x9&walls=off",
        "?size=12x9\\&walls\\=off",
        "?size=12x9%5C&walls=%E2%80%8Eoff",
    ] {
        assert_eq!(open(delivered), open("?size=12x9&walls=off"), "{delivered}");
    }
}

#[test]
fn what_may_be_a_part_of_a_value_is_never_dropped() {
    for address in
        ["?seed=12%20345", "?speed=100.5", "?speed=100,000", "?size=30%20x", "?size=9.5."]
    {
        assert!(open(address).is_err(), "{address}");
    }
}

#[test]
fn a_replay_opens_wherever_its_code_ends_up() {
    let recording = Run::new(setup("size=9"), 5).recording().clone();
    for opening in ["?fbclid=1%23replay=", "?replay=", "#_=_#replay=", "?a=1&amp;b=2#replay%3D"] {
        let address = format!("{opening}{recording}&utm_campaign=replay=best");
        assert_eq!(open(&address), Ok(Link::Replay(recording.clone())), "{address}");
    }
    let cut = format!("#replay={}&utm_source=newsletter", &recording.to_string()[..20]);
    assert_eq!(open(&cut), Err(CodeError::CutShort.into()));
    assert_eq!(open("?replay=1"), Ok(Link::Plain));
}
