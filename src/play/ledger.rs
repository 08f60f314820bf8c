//! Writes a live game's progress to the player's records, each part at its own moment.

use super::live::Live;
use crate::link::Date;
use crate::profile::{Keeper, Record, Replay};

/// On the first step.
pub fn count_game(keeper: &mut Keeper, live: &Live, today: Date) {
    if !live.plan.autopilot {
        keeper.change_profile(&mut |profile| {
            let record = profile.record_mut(&live.record_key());
            record.games = record.games.saturating_add(1);
            record.on_the_day |= live.plan.daily == Some(today);
        });
    }
}

/// Whenever the score rises.
pub fn keep_best(keeper: &mut Keeper, live: &Live) {
    let (key, score) = (live.record_key(), live.game().score());
    let is_beaten = |record: &Record| score > record.best;
    if live.can_set_best() && keeper.profile().record(&key).is_none_or(is_beaten) {
        keeper.change_profile(&mut |profile| {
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
pub fn keep_replay(keeper: &mut Keeper, live: &Live) {
    if !live.plan.autopilot {
        keeper.shelve(vec![Replay {
            id: live.id,
            setup: live.record_key(),
            score: live.game().score(),
            steps: live.game().steps(),
            code: live.run.recording().to_string(),
        }]);
    }
}

pub fn keep_game(keeper: &mut Keeper, live: &Live) {
    if live.is_human() {
        keeper.change_saved_game(&mut |saved| {
            // A game taken over from the autopilot never pushes out one of the player's own.
            if !live.plan.autopilot || saved.as_ref().is_none_or(|saved| saved.id == live.id) {
                *saved = Some(live.to_saved());
            }
        });
    }
}

/// Leaves alone a game that another tab has saved since.
pub fn forget_game(keeper: &mut Keeper, id: u64) {
    if keeper.saved_game().is_some_and(|saved| saved.id == id) {
        keeper.change_saved_game(&mut |saved| drop(saved.take_if(|saved| saved.id == id)));
    }
}
