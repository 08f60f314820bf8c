//! Writes a game's progress to the player's data, each part at its own moment.

use time::Date;

use super::live_game::LiveGame;
use super::{Destination, Host, Phase, PlayEvent, Round};
use crate::engine::Status;
use crate::link::Plan;
use crate::profile::{ProfileStore, Record, Replay, SavedGame};

pub struct Saver {
    pub store: ProfileStore,
    /// An unfinished game that the round on screen has not yet replaced.
    pub offer: Option<SavedGame>,
}

impl Saver {
    pub fn follow(&mut self, event: PlayEvent, live: &mut LiveGame, host: &dyn Host) {
        match event {
            _ if live.game().steps() == 0 => {}
            PlayEvent::FirstStep => {
                live.id = self.store.new_game_id(host.unix_ms());
                if !live.plan.autopilot {
                    self.count_game(live, host.today());
                    self.offer = None;
                }
                self.keep_game(live);
            }
            PlayEvent::Phase(Phase::Paused) => {
                self.keep_replay(live);
                self.keep_game(live);
            }
            PlayEvent::Phase(Phase::Ended) => {
                self.keep_replay(live);
                self.forget_game(live.id);
            }
            _ if event.is_points() => {
                self.keep_best(live);
                if live.game().status() == Status::Playing {
                    self.keep_game(live);
                }
            }
            _ => {}
        }
    }

    /// Call as one round takes the place of another.
    pub fn change_round(&mut self, destination: &Destination, left: &Round, entered: &Round) {
        self.offer = self.store.saved_game().cloned().or(self.offer.take());
        if let Some(restored) = entered.live().filter(|_| entered.phase() == Phase::Paused) {
            // After a restart, the offer was the only copy.
            self.keep_game(restored);
            self.offer = None;
        }
        match (destination, left.live()) {
            (Destination::Chosen(plan), _) => self.keep_setup(*plan),
            // It stays on offer, as an undo, until the next first step.
            (Destination::Again, Some(given_up)) => self.forget_game(given_up.id),
            // Even if it could not be restored, there is no use in offering it again.
            (Destination::Continue, _) => self.offer = None,
            _ => {}
        }
    }

    fn keep_setup(&mut self, plan: Plan) {
        if plan.daily.is_none() && !plan.autopilot {
            let setup = Plan { seed: None, ..plan }.to_string();
            self.store.change_profile(|profile| profile.preferences.setup = setup);
        }
    }

    fn count_game(&mut self, live: &LiveGame, today: Date) {
        self.store.change_profile(|profile| {
            let record = profile.record_mut(&live.record_key());
            record.games = record.games.saturating_add(1);
            record.on_the_day |= live.plan.daily == Some(today);
        });
    }

    fn keep_best(&mut self, live: &LiveGame) {
        let (key, score) = (live.record_key(), live.game().score());
        let is_beaten = |record: &Record| score > record.best;
        if live.can_set_best() && self.store.profile().record(&key).is_none_or(is_beaten) {
            self.store.change_profile(|profile| {
                let record = profile.record_mut(&key);
                if is_beaten(record) {
                    record.best = score;
                    record.best_game = Some(live.id);
                    record.splits = live.run.meals().splits();
                }
            });
        }
    }

    fn keep_replay(&mut self, live: &LiveGame) {
        if !live.plan.autopilot {
            self.store.add_replays(vec![Replay {
                id: live.id,
                setup: live.record_key(),
                score: live.game().score(),
                steps: live.game().steps(),
                code: live.run.recording().to_string(),
            }]);
        }
    }

    fn keep_game(&mut self, live: &LiveGame) {
        if live.is_human() {
            self.store.change_saved_game(|saved| {
                // A game taken over from the autopilot never pushes out one of the player's own.
                if !live.plan.autopilot || saved.as_ref().is_none_or(|saved| saved.id == live.id) {
                    *saved = Some(live.to_saved());
                }
            });
        }
    }

    /// Leaves alone a game that another tab has saved since.
    fn forget_game(&mut self, id: u64) {
        if self.store.saved_game().is_some_and(|saved| saved.id == id) {
            self.store.change_saved_game(|saved| drop(saved.take_if(|saved| saved.id == id)));
        }
    }
}
