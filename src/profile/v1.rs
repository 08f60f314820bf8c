//! Version 1 of the stored documents and the export. It is released, so the layouts here never
//! change; only their conversions follow today's types.

use serde::Deserialize;

use crate::{profile as today, text};

#[derive(Deserialize)]
pub struct Export {
    profile: Profile,
    shelf: ReplayList,
}

#[derive(Deserialize)]
pub struct Profile {
    preferences: Preferences,
    records: Vec<Record>,
}

#[derive(Deserialize)]
struct Preferences {
    theme: Theme,
    language: Option<Language>,
    pad: PadSide,
    sound: bool,
    vibration: bool,
    timer: bool,
    setup: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Theme {
    System,
    Light,
    Dark,
    Lcd,
    Contrast,
}

#[derive(Deserialize)]
enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-Hans")]
    Chinese,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum PadSide {
    Left,
    Centre,
    Right,
}

#[derive(Deserialize)]
struct Record {
    setup: String,
    games: u32,
    best: u32,
    best_game: Option<u64>,
    splits: Vec<u64>,
    on_the_day: bool,
}

#[derive(Deserialize)]
pub struct ReplayList {
    replays: Vec<Replay>,
}

#[derive(Deserialize)]
struct Replay {
    id: u64,
    setup: String,
    score: u32,
    steps: u32,
    code: String,
}

#[derive(Deserialize)]
pub struct GameInProgress(Option<SavedGame>);

#[derive(Deserialize)]
struct SavedGame {
    id: u64,
    plan: String,
    code: String,
    ghost: Option<String>,
}

impl From<Export> for today::export::Export {
    fn from(Export { profile, shelf }: Export) -> Self {
        Self { profile: profile.into(), replay_list: shelf.into() }
    }
}

impl From<Profile> for today::Profile {
    fn from(Profile { preferences, records }: Profile) -> Self {
        let record = |Record { setup, games, best, best_game, splits, on_the_day }| today::Record {
            setup,
            games,
            best,
            best_game,
            splits,
            on_the_day,
        };
        Self { preferences: preferences.into(), records: records.into_iter().map(record).collect() }
    }
}

impl From<Preferences> for today::Preferences {
    fn from(old: Preferences) -> Self {
        Self {
            theme: match old.theme {
                Theme::System => today::Theme::System,
                Theme::Light => today::Theme::Light,
                Theme::Dark => today::Theme::Dark,
                Theme::Lcd => today::Theme::Lcd,
                Theme::Contrast => today::Theme::Contrast,
            },
            language: old.language.map(|language| match language {
                Language::English => text::Language::English,
                Language::Chinese => text::Language::Chinese,
            }),
            pad: match old.pad {
                PadSide::Left => today::PadSide::Left,
                PadSide::Centre => today::PadSide::Centre,
                PadSide::Right => today::PadSide::Right,
            },
            sound: old.sound,
            vibration: old.vibration,
            timer: old.timer,
            setup: old.setup,
        }
    }
}

impl From<ReplayList> for today::ReplayList {
    fn from(ReplayList { replays }: ReplayList) -> Self {
        let replay = |Replay { id, setup, score, steps, code }| today::Replay {
            id,
            setup,
            score,
            steps,
            code,
        };
        Self { replays: replays.into_iter().map(replay).collect() }
    }
}

impl From<GameInProgress> for Option<today::SavedGame> {
    fn from(GameInProgress(game): GameInProgress) -> Self {
        game.map(|SavedGame { id, plan, code, ghost }| today::SavedGame { id, plan, code, ghost })
    }
}
