//! Writes a game's progress to the player's data, each part at its own moment.

use super::live_game::LiveGame;
use super::{Destination, Host, Phase, PlayEvent, Round};
use crate::engine::Status;
use crate::link::Plan;
use crate::profile::{Counted, Outcome, ProfileStore, SaveState, SavedGame};

/// Moves made by hand are saved together, so long after the first of them.
const MOVE_SAVE_MS: f64 = 500.0;
const RETRY_MS: f64 = 2000.0;

pub struct Saver {
    pub store: ProfileStore,
    /// When to save the moves made by hand.
    save_at: Option<f64>,
    /// When failed writes were last tried again.
    retried_at: f64,
}

/// What other tabs have done with the game on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Elsewhere {
    Untouched,
    PlayedOn,
    /// It was ended, deleted, or replaced after a restart.
    Closed,
}

impl Saver {
    pub const fn new(store: ProfileStore) -> Self {
        Self { store, save_at: None, retried_at: 0.0 }
    }

    /// When to call `tick`, if at all.
    pub fn due(&self) -> Option<f64> {
        self.save_at.or(self.store.has_unsaved().then_some(self.retried_at + RETRY_MS))
    }

    /// Says whether it was due.
    pub fn tick(&mut self, round: &mut Round, host: &dyn Host) -> bool {
        if self.due().is_none_or(|due| host.now() < due) {
            return false;
        }
        if self.save_at.take().is_some() {
            round.live_mut().into_iter().for_each(|live| self.save(live, host));
        } else {
            self.retried_at = host.now();
            // It is slow enough to be felt in a step.
            if round.due().is_none() {
                self.store.retry();
            }
        }
        true
    }

    pub fn follow(&mut self, event: PlayEvent, live: &mut LiveGame, host: &dyn Host) {
        match event {
            _ if live.run.moves() == 0 || !live.is_human() => {}
            PlayEvent::FirstStep => self.save(live, host),
            PlayEvent::Stepped => self.save_soon(host),
            PlayEvent::Undone => {
                self.set_best_apart(live);
                // Until it is saved, an undone crash would count as the end.
                if live.waits_as.is_none() { self.save(live, host) } else { self.save_soon(host) }
            }
            PlayEvent::Phase(Phase::Paused | Phase::Ended) => {
                self.store.refresh();
                self.save(live, host);
                self.store.write_all();
            }
            PlayEvent::Loaded => self.complete_old_save(live),
            _ if event.is_points() => self.save(live, host),
            _ => {}
        }
    }

    /// Call as one round takes the place of another.
    pub fn change_round(&mut self, to: &Destination, left: &Round, entered: &Round, now: u64) {
        let Some(live) = entered.live() else { return };
        match (to, left.live()) {
            // After midnight it leads to another daily, which takes no game's place.
            (Destination::Again, Some(left)) if left.origin.plan == live.origin.plan => {
                self.store.give_up(left.id);
            }
            (Destination::Chosen(plan), _) if plan.is_ordinary() && !plan.autopilot => {
                self.store.choose_setup(Plan { seed: None, ..*plan }.to_string(), now);
            }
            (Destination::Continue(id), Some(left)) => self.take_back_restart(*id, left),
            // Otherwise a reload would lead back to what the player has just left.
            (Destination::OwnGame, Some(left)) if live.id == 0 && self.is_latest(left) => {
                self.store.choose_setup(self.store.profile().preferences.setup.clone(), now);
            }
            _ => {}
        }
        self.store.bring_back(live.id, now);
    }

    pub fn elsewhere(&self, live: &LiveGame) -> Elsewhere {
        let stored = self.store.unfinished_game(live.id).map(|game| &game.replay.code);
        match stored {
            _ if stored == live.waits_as.as_ref() => Elsewhere::Untouched,
            None if !self.store.is_spoilt(live.id) => Elsewhere::Closed,
            _ => Elsewhere::PlayedOn,
        }
    }

    /// To continue a restarted game is to drop the one begun in its place, if that got nowhere.
    fn take_back_restart(&mut self, id: u64, left: &LiveGame) {
        let [old, new] = [id, left.id].map(|id| self.store.unfinished_game(id));
        if old.zip(new).is_some_and(|(old, new)| {
            (old.state, new.state) == (SaveState::GivenUp, SaveState::Playing)
                && old.origin.shares_slot_with(&new.origin)
                && !new.has_got_somewhere()
        }) {
            self.store.retire(left.id);
        }
    }

    fn is_latest(&self, live: &LiveGame) -> bool {
        let latest = self.store.latest_unfinished();
        latest.is_some_and(|latest| latest.origin.shares_slot_with(&live.origin.stored()))
    }

    /// Before version 3 a save had no outcome, and in version 1 no score.
    fn complete_old_save(&mut self, live: &LiveGame) {
        let old = self.store.unfinished_game(live.id).filter(|it| it.replay.outcome.is_none());
        if let Some(old) = old.filter(|_| self.elsewhere(live) == Elsewhere::Untouched) {
            let mut game = SavedGame::new(live.id, old.replay.played_at, &live.origin, &live.run);
            (game.state, game.replay.code) = (old.state, old.replay.code.clone());
            self.store.keep_game(game, &[]);
        }
    }

    fn save_soon(&mut self, host: &dyn Host) {
        self.save_at.get_or_insert(host.now() + MOVE_SAVE_MS);
    }

    fn save(&mut self, live: &mut LiveGame, host: &dyn Host) {
        self.save_at = None;
        let has_got_somewhere = Outcome::of(live.game()).has_got_somewhere();
        if live.saved_moves == live.run.moves() || live.origin.is_trial && !has_got_somewhere {
            return;
        }
        let news = news_of(live);
        if news.is_empty() {
            self.store.refresh_games(&|game| game.origin.setup == live.origin.setup);
        } else {
            self.store.refresh();
        }
        let before = self.store.unfinished_game(live.id);
        let had_got_somewhere = before.map_or(live.id != 0, SavedGame::has_got_somewhere);
        match self.elsewhere(live) {
            Elsewhere::Closed => return,
            // From here on they are two games.
            Elsewhere::PlayedOn => live.id = self.store.new_id(),
            Elsewhere::Untouched if live.id == 0 => self.begin(live, host),
            Elsewhere::Untouched if self.has_longer_replay(live) => self.go_on_apart(live),
            Elsewhere::Untouched => {}
        }
        live.origin.keep_up_with(host.today());
        let game = SavedGame::new(live.id, host.unix_ms(), &live.origin, &live.run);
        let origin = game.origin.clone();
        self.store.keep_game(game, &news);
        if has_got_somewhere && !had_got_somewhere && !live.origin.is_trial {
            self.store.drop_given_up(&origin, &|_| true);
        }
        live.saved_moves = live.run.moves();
        live.waits_as = self.store.unfinished_game(live.id).map(|game| game.replay.code.clone());
    }

    /// A friend's map is kept from its first game on.
    fn begin(&mut self, live: &mut LiveGame, host: &dyn Host) {
        live.id = self.store.new_id();
        let is_by_link = live.origin.plan.challenge.is_none() && !live.origin.is_trial;
        if let Some(code) = live.game().setup().params().map_code().filter(|_| is_by_link) {
            self.store.receive_map(code, host.unix_ms());
        }
    }

    /// A file may have brought one, from a device that played this game on.
    fn has_longer_replay(&self, live: &LiveGame) -> bool {
        self.store.replay_list().get(live.id).is_some_and(|it| it.moves() > live.saved_moves)
    }

    /// A best from before an undo keeps its replay, so what follows is another game.
    fn set_best_apart(&mut self, live: &mut LiveGame) {
        let record = self.store.profile().records.get(&live.origin.setup);
        let holds_best = record.is_some_and(|record| record.best_game == Some(live.id));
        if holds_best && self.elsewhere(live) == Elsewhere::Untouched {
            self.go_on_apart(live);
        }
    }

    fn go_on_apart(&mut self, live: &mut LiveGame) {
        self.store.retire(live.id);
        (live.id, live.waits_as) = (self.store.new_id(), None);
    }
}

/// What this save is the first to count. A match has no undo, so its end is saved only once.
fn news_of(live: &LiveGame) -> Vec<Counted> {
    let result = match live.game().status() {
        _ if live.game().setup().lineup().rivals == 0 => None,
        Status::Playing => None,
        Status::Won => Some(Counted::Won),
        Status::Lost(_) => Some(Counted::Lost),
    };
    (live.id == 0).then_some(Counted::Begun).into_iter().chain(result).collect()
}
