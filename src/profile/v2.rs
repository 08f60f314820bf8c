//! The entries of version 2 of the stored documents and the export. It is released, so the layouts
//! here never change; only their conversions follow today's types.

use serde::Deserialize;

use super::{SaveState, StoredOrigin};
use crate::profile as today;
use crate::replay::in_latest_format;

#[derive(Deserialize)]
pub struct Record {
    setup: String,
    games: u32,
    best: u32,
    best_ms: Option<u64>,
    best_game: Option<u64>,
    splits: Vec<u64>,
    on_the_day: bool,
    #[serde(default)]
    matches: Matches,
    #[serde(default)]
    stars: u32,
}

#[derive(Default, Deserialize)]
struct Matches {
    won: u32,
    lost: u32,
}

#[derive(Deserialize)]
pub struct Replay {
    id: u64,
    order: u64,
    setup: String,
    score: u32,
    steps: u32,
    #[serde(default)]
    undone: u32,
    code: String,
}

#[derive(Deserialize)]
pub struct SavedGame {
    state: SaveState,
    origin: StoredOrigin,
    replay: Replay,
    record: Option<Record>,
}

#[derive(Deserialize)]
pub struct KeptMap {
    id: u64,
    order: u64,
    code: Option<String>,
}

impl From<Record> for today::Record {
    fn from(old: Record) -> Self {
        let Record { setup, best, best_ms, best_game, splits, on_the_day, stars, .. } = old;
        let [games, won, lost] = [old.games, old.matches.won, old.matches.lost].map(Into::into);
        Self {
            first: today::FirstTry::of_old_record(&setup),
            setup,
            games,
            best,
            best_ms,
            best_game,
            splits,
            segments: Vec::new(),
            on_the_day,
            won,
            lost,
            stars,
            furthest: 0,
        }
    }
}

impl From<Replay> for today::Replay {
    fn from(Replay { id, order, setup, score, steps, undone, code }: Replay) -> Self {
        Self { id, order, played_at: order, setup, score, steps, undone, code, ..Self::default() }
    }
}

impl From<SavedGame> for today::SavedGame {
    fn from(SavedGame { state, origin, replay, record }: SavedGame) -> Self {
        let replay = today::Replay { is_race: origin.is_race, ..replay.into() };
        let origin = StoredOrigin { ghost: origin.ghost.map(in_latest_format), ..origin };
        Self { state, origin, replay, record: record.map(Into::into) }
    }
}

impl From<KeptMap> for today::KeptMap {
    fn from(KeptMap { id, order, code }: KeptMap) -> Self {
        Self { id, order, changed_at: order, code, edits: 1.into(), ..Self::default() }
    }
}
