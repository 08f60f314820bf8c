//! Writes a live game's progress to the player's records, each part at its own moment.

use jiff::civil::Date;

use super::live_game::LiveGame;
use crate::profile::{ProfileStore, Record, Replay};

/// On the first step.
pub fn count_game(store: &mut ProfileStore, live: &LiveGame, today: Date) {
    if !live.plan.autopilot {
        store.change_profile(&mut |profile| {
            let record = profile.record_mut(&live.record_key());
            record.games = record.games.saturating_add(1);
            record.on_the_day |= live.plan.daily == Some(today);
        });
    }
}

/// Whenever the score rises.
pub fn keep_best(store: &mut ProfileStore, live: &LiveGame) {
    let (key, score) = (live.record_key(), live.game().score());
    let is_beaten = |record: &Record| score > record.best;
    if live.can_set_best() && store.profile().record(&key).is_none_or(is_beaten) {
        store.change_profile(&mut |profile| {
            let record = profile.record_mut(&key);
            if is_beaten(record) {
                record.best = score;
                record.best_game = Some(live.id);
                record.splits = live.run.meals().splits();
            }
        });
    }
}

/// Whenever play stops.
pub fn keep_replay(store: &mut ProfileStore, live: &LiveGame) {
    if !live.plan.autopilot {
        store.add_replays(vec![Replay {
            id: live.id,
            setup: live.record_key(),
            score: live.game().score(),
            steps: live.game().steps(),
            code: live.run.recording().to_string(),
        }]);
    }
}

pub fn keep_game(store: &mut ProfileStore, live: &LiveGame) {
    if live.is_human() {
        store.change_saved_game(&mut |saved| {
            // A game taken over from the autopilot never pushes out one of the player's own.
            if !live.plan.autopilot || saved.as_ref().is_none_or(|saved| saved.id == live.id) {
                *saved = Some(live.to_saved());
            }
        });
    }
}

/// Leaves alone a game that another tab has saved since.
pub fn forget_game(store: &mut ProfileStore, id: u64) {
    if store.saved_game().is_some_and(|saved| saved.id == id) {
        store.change_saved_game(&mut |saved| drop(saved.take_if(|saved| saved.id == id)));
    }
}
