//! Export, import, and replay files.

use serde_json::Value;

use crate::editor::Draft;
use crate::journey::Challenge;
use crate::play::Command::Pause;
use crate::play::Notice;
use crate::play::input::Opened;
use crate::profile::{
    ImportError, ImportReport, MAX_FILE_BYTES, PadSide, ReadError, StorageError, Theme,
};
use crate::replay::CodeError;

use crate::testing::page::{Page, visit};
use crate::testing::shown::Who;
use crate::testing::world::{PROFILE, World};
use crate::testing::{date, version_1};

/// A browser that has played each of these to that score.
fn played(games: &[(&str, u32)]) -> Page {
    let world = World::default();
    for &(address, score) in games {
        world.open(address).score(score).send(Pause);
    }
    world.open("size=5")
}

fn export() -> String {
    let mut page = played(&[("size=12", 3), ("size=13", 1), ("daily=today", 2)]);
    page.session
        .store_mut()
        .change_preferences(|all| (all.theme, all.pad) = (Theme::Dark, PadSide::Left));
    page.session.store_mut().export()
}

/// An export, without the names that it gives to devices.
fn contents(file: &str) -> Value {
    fn strip(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(strip),
            Value::Object(fields) => {
                fields.remove("device");
                if let Some(Value::Object(shares)) = fields.get("games") {
                    fields["games"] = shares.values().filter_map(Value::as_u64).sum::<u64>().into();
                }
                fields.values_mut().for_each(strip);
            }
            _ => {}
        }
    }
    let mut value = serde_json::from_str(file).unwrap();
    strip(&mut value);
    value
}

#[test]
fn an_export_restores_everything_in_an_empty_browser() {
    let (mut page, file) = (visit(""), export());
    let news = ImportReport {
        records: 3,
        replays: 3,
        games: 3,
        has_settings: true,
        ..ImportReport::default()
    };
    assert_eq!(page.open_file(&file), Ok(Opened::Export(news)));
    assert_eq!(contents(&page.world.profile_store().export()), contents(&file));
    assert_eq!(page.world.profile_store().replay_list().iter().count(), 3);
}

#[test]
fn import_keeps_the_better_score_with_its_replay_and_the_choices_made_here() {
    let world = World::default();
    world.days.set(1);
    for (address, score) in [("size=12", 1), ("size=13", 4), ("size=14", 2)] {
        world.open(address).score(score).send(Pause);
    }
    world.profile_store().change_preferences(|all| all.theme = Theme::Lcd);
    world.profile_store().import_text(&export()).unwrap();

    let store = world.profile_store();
    let records = &store.profile().records;
    let replayed = records.iter().map(|record| {
        let code = &store.replay_list().best_of(record).unwrap().code;
        (record.best, code.parse::<crate::Recording>().unwrap().play().unwrap().score())
    });
    assert_eq!(replayed.collect::<Vec<_>>(), [(3, 3), (4, 4), (2, 2), (2, 2)]);
    let preferences = &store.profile().preferences;
    assert_eq!((preferences.theme, preferences.pad), (Theme::Lcd, PadSide::Left));
}

#[test]
fn importing_twice_is_the_same_as_once() {
    let mut page = played(&[("size=12", 1)]);
    let file = export();
    page.open_file(&file).unwrap();
    let once = page.world.stored();
    assert_eq!(page.open_file(&file), Ok(Opened::Export(ImportReport::default())));
    assert_eq!(page.world.stored(), once);
}

#[test]
fn a_file_that_went_through_an_editor_reads_the_same() {
    let file = export();
    let indented = file.replace(",\"", ",\r\n\t  \"").replace("\":", "\" : ");
    let escaped = indented.replace('=', "\\u003d");
    let mut store = World::default().profile_store();
    assert_eq!(store.import_text(&format!("\u{feff}\r\n{escaped}\r\n")).unwrap().damage, []);
    assert_eq!(contents(&store.export()), contents(&file));
}

#[test]
fn a_wrong_file_is_refused_for_its_cause_and_changes_nothing() {
    let good = export();
    let with = |old, new: &str| good.replacen(old, new, 1);
    let mut page = played(&[("size=14", 1)]);
    let exported = page.session.store_mut().export();
    let before = (page.world.stored(), exported);
    for (text, cause) in [
        (good.replacen(':', &format!(":{}", " ".repeat(MAX_FILE_BYTES)), 1), ReadError::TooLarge),
        ("\u{feff} \r\n".into(), ReadError::Empty),
        ("\u{89}PNG".into(), ReadError::NotJson),
        (good[..good.len() - 9].into(), ReadError::NotJson),
        ("{\"a\":".repeat(500_000), ReadError::NotJson),
        (r#"{"name":"package","version":"1.0.0"}"#.into(), ReadError::Foreign),
        (with("snake.export", "snake.profile"), ReadError::Foreign),
        (with("\"version\":3", "\"version\":4"), ReadError::Newer),
        (with("\"data\"", "\"date\""), ReadError::Incomplete),
    ] {
        assert_eq!(page.open_file(&text), Err(Notice::from(cause)));
        assert_eq!((page.world.stored(), page.session.store_mut().export()), before);
    }
}

#[test]
fn an_import_is_stored_whole_or_says_that_it_changed_nothing() {
    let mut outcomes = Vec::new();
    for room in (0..4000).step_by(50) {
        let mut page = played(&[("size=14", 1)]);
        let exported = page.session.store_mut().export();
        let before = (page.world.stored(), exported);
        page.world.quota.set(Some(page.world.used() + room));
        let outcome = page.session.store_mut().import_text(&export()).map(|report| report.records);
        if outcome.is_ok() {
            assert_eq!(
                (page.stored_records().len(), page.world.open("").unfinished().len()),
                (4, 4)
            );
            assert_eq!(page.world.profile_store().replay_list().iter().count(), 4);
        } else {
            assert_eq!((page.world.stored(), page.session.store_mut().export()), before);
        }
        outcomes.push(outcome);
    }
    outcomes.dedup();
    assert_eq!(outcomes, [Err(StorageError::Unavailable.into()), Ok(3)]);
}

#[test]
fn an_import_waits_until_an_unreadable_profile_is_set_aside() {
    let world = World::default();
    world.store(PROFILE, "garbled");
    let mut store = world.profile_store();
    assert_eq!(store.import_text(&export()), Err(ImportError::Storage(StorageError::Unreadable)));
    store.set_unreadable_data_aside(1);
    assert_eq!(store.import_text(&export()).unwrap().records, 3);
}

#[test]
fn the_export_of_the_fullest_storage_reads_back() {
    let days = std::iter::successors(Some(date("2027-01-31")), |day| day.previous_day());
    let record = |day| version_1::record(&format!("daily={day}"), 5, Some(1));
    let world = World::default();
    let records: Vec<_> = days.take(60_000).map(record).collect();
    version_1::write_profile(&world, &records);
    assert!(world.used() > 5 << 20, "browsers store about 5 million characters");
    let export = world.profile_store().export();
    assert_eq!(World::default().profile_store().import_text(&export).unwrap().records, 60_000);
    let world = World::default();
    let one_more = version_1::record("size=7x7", 5, Some(1));
    version_1::write_profile(&world, &[records, vec![one_more]].concat());
    let refusal = visit("").open_file(&world.profile_store().export()).unwrap_err();
    assert!(refusal.to_string().contains("the limit is 60000"), "{refusal}");
}

#[test]
fn a_file_with_a_replay_link_or_code_is_watched() {
    let recording = visit("").score(2).recording();
    let link = format!("https://example.com/#replay={recording}");
    for text in [format!("\u{feff}{link}\r\n"), recording.to_string()] {
        let mut page = visit("");
        assert_eq!(page.open_file(&text), Ok(Opened::Replay));
        assert_eq!((page.who(), page.recording()), (Who::Replay, recording.clone()));
    }
    let opened = visit("").open_file(&link[..link.len() - 5]);
    assert_eq!(opened, Err(CodeError::CutShort.into()));
}

#[test]
fn a_file_with_a_map_s_link_code_or_text_opens_that_map_and_keeps_it() {
    let params = Challenge::Stage(9).params();
    let (code, map) = (params.map_code().unwrap(), params.map.unwrap());
    let drawn = Draft::default().params().on_map(map.named(""));
    for (text, expected) in [
        (format!("\u{feff}Try this: https://example.com/#map={code}\r\n"), params),
        (format!("[InternetShortcut]\r\nURL=https://example.com/#map={code}\r\n"), params),
        (code.clone(), params),
        (format!("{map}\n"), drawn),
    ] {
        let mut page = visit("");
        assert_eq!(page.open_file(&text), Ok(Opened::Map));
        assert_eq!(page.world.open("?edit").session.draft().unwrap().params(), expected);
    }
    let refusal = |text: &str| visit("").open_file(text).unwrap_err().to_string();
    assert!(
        refusal(&format!("https://example.com/#map={}", &code[..30]))
            .starts_with("This map is cut short")
    );
    assert!(refusal(&format!("{map}.")).contains("this row is too long"));
}

#[test]
fn an_export_with_words_or_a_fence_round_it_is_imported_and_one_cut_short_is_no_map() {
    let file = include_str!("../../../tests/fixtures/v3/export-of-every-kind.json");
    let opened = visit("").open_file(&format!("My backup:\n```json\n{file}\n```\n"));
    assert!(matches!(opened, Ok(Opened::Export(ImportReport { games: 8, maps: 2, .. }))));
    let opened = visit("").open_file(&format!("My backup: {}", &file[..file.len() / 2]));
    assert_eq!(opened, Err(ReadError::NotJson.into()));
}
