//! The name in a challenge's link.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::prelude::*;

use super::delivered::{ENDINGS, open};
use crate::link::{Link, Name, SharedRun, fragment_of};
use crate::replay::{CodeError, Recording, Run};
use crate::testing::{for_all, setup};

fn recording() -> Recording {
    Run::new(setup("size=9"), u64::MAX).recording().clone()
}

fn link_from(name: &str) -> String {
    fragment_of(Some(Name::new(name)), "replay", &recording().to_string())
}

fn invitation(name: &str) -> Link {
    Link::Invitation(SharedRun { sender: Some(Name::new(name)), ..recording().into() })
}

#[test]
fn a_name_is_one_short_line() {
    for (typed, kept) in [
        ("  Ana \n\t Lee ", "Ana Lee"),
        ("<b>Ana</b>", "<b>Ana</b>"),
        ("\u{202e} anA\u{2066}\0", "anA"),
        ("\u{200b}\u{200e}", ""),
        ("👩‍👩‍👧 小明", "👩‍👩‍👧 小明"),
        (&"🐍".repeat(10_000), &"🐍".repeat(20)),
    ] {
        assert_eq!(Name::new(typed).as_str(), kept);
    }
    assert_eq!(Name::new("דנה").told().unwrap(), "\u{2068}דנה\u{2069}");
}

#[test]
fn any_name_arrives_as_it_was_sent() {
    let awkward =
        ["", "a&replay=b", "#map=1", "#by=x", "a+b?c", "100%", "\\_o_/", "ａ", "👩‍👩‍👧", "&amp;"];
    let names = prop_oneof![
        proptest::sample::select(awkward.to_vec()).prop_map(String::from),
        "[^%]{0,30}"
    ];
    for_all(400, names, |name| {
        let link = link_from(&name);
        assert!(link.chars().all(|it| it.is_ascii_alphanumeric() || "#=&%-_".contains(it)));
        assert_eq!(open(&link), Ok(invitation(&name)), "{link}");
        assert_eq!(link.parse(), Ok(recording()));
    });
}

#[test]
fn a_challenge_survives_all_that_a_replay_link_does() {
    let (name, link) = ("Zoë 李", link_from("Zoë 李"));
    let encoded = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
    let mut delivered = vec![
        link.replace('&', "&amp;"),
        link.replace('&', "&amp;amp;"),
        link.replace('&', "\\&").replace('_', "\\_"),
        link.replace('&', "%5C&").replace('=', "%5C="),
        link.replace('&', "＆").replace('=', "＝"),
        link.replace("replay", "re%E2%80%8Bplay"),
        link.replace("by=", "BY=").replace("replay=", "REPLAY="),
        link.replace('%', "%25"),
        link.replace("%20", "+"),
        link.replace('#', "?"),
        link.replace('#', "?fbclid=1%23"),
        link.replace('#', "?utm_source=x&by=mail#"),
        format!("#_=_{link}"),
        format!("#{}", encoded(&link[1..])),
        format!("#by={name}&replay={}", recording()),
    ];
    delivered.extend(ENDINGS.map(|ending| format!("{link}{ending}")));
    // A space that begins a line cannot be told from the one after the mark of quotation.
    let breaks = (1..link.len()).filter(|&at| !link[at..].starts_with("%20"));
    delivered.extend(breaks.map(|at| format!("{}%0D%0A%3E%20{}", &link[..at], &link[at..])));
    for address in delivered {
        assert_eq!(open(&address), Ok(invitation(name)), "{address}");
    }
}

#[test]
fn a_challenge_that_is_cut_short_says_so() {
    let link = link_from("Ana");
    for length in "#by=".len()..link.len() {
        assert_eq!(open(&link[..length]), Err(CodeError::CutShort.into()), "{length}");
    }
}

#[test]
fn without_its_name_it_is_a_replay() {
    for opening in ["#", "?by=mail#"] {
        assert_eq!(
            open(&format!("{opening}replay={}", recording())),
            Ok(Link::Replay(recording()))
        );
    }
}
