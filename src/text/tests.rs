//! Each language's file against the code, and how sentences are made.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use icu_plurals::PluralRules;
use strum::IntoEnumIterator;

use super::{Joint, Language, Message, Text, clock, phrase};
use crate::journey::Challenge;
use crate::link::Plan;
use crate::testing::words::{file_of, in_chinese, words};

type File = BTreeMap<String, String>;

fn file(language: Language) -> File {
    serde_json::from_str(&file_of(language)).unwrap()
}

/// Each key that the code can ask for, with its placeholders.
fn wanted() -> BTreeMap<String, BTreeSet<&'static str>> {
    let of_levels = Challenge::all().flat_map(|it| [Some(it.name()), it.tip()]).flatten();
    let plain = Text::iter().map(Message::from).chain(of_levels).map(|message| match message {
        Message::Phrase(key, _) => (key.into(), BTreeSet::new()),
        other => panic!("{other:?} has no key"),
    });
    let phrases =
        phrase::ALL.iter().map(|&(key, names)| (key.into(), names.iter().copied().collect()));
    plain.chain(phrases).chain([("direction".into(), BTreeSet::new())]).collect()
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split("{{").skip(1).map(|it| it.split_once("}}").map_or("unclosed", |it| it.0)).collect()
}

/// A text that has plural forms in English, or any in this file, needs all that the language has.
fn faults(tag: &str, mut file: File) -> Vec<String> {
    let rules =
        PluralRules::try_new_cardinal(tag.parse::<icu_locale_core::Locale>().unwrap().into());
    let forms: Vec<_> =
        rules.unwrap().categories().map(|it| format!("{it:?}").to_lowercase()).collect();
    let (english, mut faults) = (self::file(Language::ENGLISH), Vec::new());
    for (key, names) in wanted() {
        let plurals: Vec<_> = forms.iter().map(|form| format!("{key}_{form}")).collect();
        let has_forms = |file: &File| plurals.iter().any(|key| file.contains_key(key));
        let is_plural = names.contains("count") && (has_forms(&english) || has_forms(&file));
        for key in if is_plural { plurals } else { vec![key] } {
            match file.remove(&key).filter(|text| !text.trim().is_empty()) {
                None => faults.push(format!("{key} is missing")),
                // A form for one number alone may spell it out.
                Some(text) if is_plural && !key.ends_with("_other") => {
                    let mut used = placeholders(&text);
                    used.insert("count");
                    faults.extend((used != names).then(|| format!("{key} needs {names:?}")));
                }
                Some(text) if placeholders(&text) != names => {
                    faults.push(format!("{key} needs {names:?}"));
                }
                Some(_) => {}
            }
        }
    }
    faults.extend(file.into_keys().map(|key| format!("{key} is unused")));
    faults
}

#[test]
fn each_language_has_every_key_placeholder_and_plural_form_and_no_more() {
    for &language in Language::ALL {
        assert_eq!(faults(language.tag, file(language)), [""; 0], "{}", language.tag);
        assert!(["ltr", "rtl"].contains(&file(language)["direction"].as_str()));
    }
}

#[test]
fn that_check_names_each_kind_of_fault() {
    let mut file = file(Language::ENGLISH);
    file.remove("pause");
    file.remove("step_count_one");
    file.insert("score_is".into(), "Score {{points}}".into());
    file.insert("ladders".into(), "Ladders".into());
    let expected = [
        "pause is missing",
        r#"score_is needs {"score"}"#,
        "step_count_one is missing",
        "ladders is unused",
    ];
    assert_eq!(faults("en", file), expected);
    let as_russian = faults("ru", self::file(Language::ENGLISH));
    assert!(as_russian.contains(&"step_count_few is missing".into()));
}

#[test]
fn each_file_has_its_line() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/languages");
    let names =
        fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap());
    let listed = Language::ALL.iter().map(|language| format!("{}.json", language.tag));
    assert_eq!(names.collect::<BTreeSet<_>>(), listed.collect());
}

#[test]
fn the_page_has_each_languages_title_and_notes_for_when_no_file_has_come() {
    let page = include_str!("../../index.html");
    for &language in &Language::ALL[1..] {
        let (file, tag) = (file(language), language.tag);
        let marks = format!(r#"lang="{tag}" dir="{}""#, file["direction"]);
        assert!(page.contains(&format!(r#"<p {marks} title="{}">"#, file["title"])), "{tag}");
        assert!(page.contains(&format!("<p {marks}>")), "{tag} without JavaScript");
    }
}

/// All but the tests.
fn source_in(path: &Path) -> String {
    match fs::read_dir(path) {
        _ if path.file_name().unwrap().to_string_lossy().starts_with("test") => String::new(),
        Ok(entries) => entries.map(|entry| source_in(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn the_code_uses_every_key_that_it_declares() {
    let source = source_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let paths: BTreeSet<_> =
        source.split(|it: char| !it.is_alphanumeric() && !"_:".contains(it)).collect();
    let texts = Text::iter().map(|text| format!("Text::{text:?}"));
    let declared = texts.chain(phrase::ALL.iter().map(|(key, _)| format!("phrase::{key}")));
    let unused: Vec<_> = declared.filter(|path| !paths.contains(path.as_str())).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn values_go_in_by_name_and_are_not_themselves_filled() {
    assert_eq!(
        phrase::race_figures("{{theirs}}", "the ghost", 3_u8),
        "You {{theirs}}, the ghost 3"
    );
    assert_eq!(in_chinese(phrase::cells_away(2_u8, Text::Upwards)), "向上 2 格");
}

#[test]
fn a_count_picks_its_form_or_else_the_general_one() {
    assert_eq!([0_u8, 1, 2].map(phrase::step_count), ["0 steps", "1 step", "2 steps"]);
    assert_eq!(in_chinese(phrase::step_count(1_u8)), "1 步");
}

#[test]
fn sentences_get_one_stop_each() {
    assert_eq!(Joint::Sentence.join(["You won!", "score 3", "Done"]), "You won! Score 3. Done");
    assert_eq!(Joint::Sentence.join(["Ready?", "go"]), "Ready? Go");
    assert_eq!(in_chinese(Joint::Sentence.join(["赢了！", "三分", "完成"])), "赢了！三分。完成");
    assert_eq!(words("ru").tell(&Joint::Sentence.join(["еда", "стена"])), "Еда. Стена");
}

#[test]
fn among_words_from_the_right_a_size_or_a_name_keeps_its_order_and_alone_it_is_untouched() {
    let arabic = words("ar");
    assert!(arabic.tell(&phrase::race_lost("Ana!")).contains("\u{2068}Ana!\u{2069}"));
    assert_eq!(arabic.tell(&Joint::DOT.join(["30×20", ""])), "\u{2068}30×20\u{2069} · ");
    assert_eq!(arabic.tell(&"My map".into()), "My map");
}

#[test]
fn a_setup_is_described_by_its_mode_and_what_differs() {
    let plan = Plan::from_stored("size=30x20&walls=off&speed=fast&maze=rooms&foods=3").unwrap();
    assert_eq!(plan.describe(), "Rooms · 30×20 · No walls · Fast · Foods at once 3");
}

#[test]
fn times_are_shown_in_hundredths() {
    assert_eq!([0, 65_399].map(clock), ["0:00.00", "1:05.39"]);
}

#[test]
fn the_language_is_the_first_of_the_browsers_that_we_have() {
    let choose =
        |tags: &str| Language::choose(&tags.split(',').map(Into::into).collect::<Vec<_>>()).tag;
    assert_eq!(
        ["fi,zh-Hans-CN,en", "zh-Hant-HK", "en-GB,zh", "pt-PT,es", "fi", "enm,zh", ""].map(choose),
        ["zh-Hans", "zh-Hant", "en", "pt", "en", "zh-Hans", "en"]
    );
}
