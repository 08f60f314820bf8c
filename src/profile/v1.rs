//! The entries of version 1 of the stored documents and the export. It is released, so the layouts
//! here never change; only their conversions follow today's types.

use serde::Deserialize;

use super::{Origin, ReadError};
use crate::link::{Day, Plan, date_at};
use crate::replay::{Recording, Run, Slice, in_latest_format};
use crate::{profile as today, text};

#[derive(Deserialize)]
pub struct Preferences {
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
pub struct Record {
    setup: String,
    games: u32,
    best: u32,
    best_game: Option<u64>,
    splits: Vec<u64>,
    on_the_day: bool,
}

#[derive(Deserialize)]
pub struct Replay {
    id: u64,
    setup: String,
    score: u32,
    steps: u32,
    code: String,
}

#[derive(Deserialize)]
pub struct SavedGame {
    id: u64,
    plan: String,
    code: String,
    ghost: Option<String>,
}

impl From<Record> for today::Record {
    fn from(Record { setup, games, best, best_game, splits, on_the_day }: Record) -> Self {
        let games = games.into();
        let first = today::FirstTry::of_old_record(&setup);
        Self { setup, games, best, best_game, splits, on_the_day, first, ..Self::default() }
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
            language: old.language.and_then(|language| match language {
                Language::English => text::Language::of("en"),
                Language::Chinese => text::Language::of("zh-Hans"),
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
            ..Self::default()
        }
    }
}

impl From<Replay> for today::Replay {
    fn from(Replay { id, setup, score, steps, code }: Replay) -> Self {
        Self { id, order: id, played_at: id, setup, score, steps, code, ..Self::default() }
    }
}

impl TryFrom<SavedGame> for today::SavedGame {
    type Error = ReadError;

    fn try_from(SavedGame { id, plan, code, ghost }: SavedGame) -> Result<Self, ReadError> {
        let plan = Plan::from_stored(&plan).ok_or(ReadError::BadSetup(1))?;
        let damage = |error| ReadError::BadGame(1).unless_newer(error);
        let recording: Recording = code.parse().map_err(damage)?;
        // Only playing tells its score. That of a very long game is put right when it is loaded.
        let mut run = Run::at_start_of(&recording);
        run.catch_up(&recording, Slice::untimed()).map_err(damage)?;
        let ghost = ghost.map(in_latest_format);
        let origin = Origin::new(plan, recording.setup(), Day(date_at(id)));
        let origin = Origin { is_race: ghost.is_some() && plan.daily().is_none(), ghost, ..origin };
        let mut game = Self::new(id, id, &origin, &run);
        game.state = today::SaveState::Playing;
        game.record.iter_mut().for_each(|record| record.games = 1.into());
        game.replay =
            today::Replay { steps: recording.steps(), outcome: None, code, ..game.replay };
        Ok(game)
    }
}
