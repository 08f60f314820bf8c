//! Writes a game's progress to the player's data, each part at its own moment.

use super::{Destination, Host, Play};
use crate::engine::Status;
use crate::play::attempt::Attempt;
use crate::play::control::{PlayEvent, State};
use crate::profile::{Counted, FriendResult, Outcome, ProfileStore, SaveState, SavedGame};
use crate::replay::Mark;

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
    pub fn tick(&mut self, play: &mut Play, host: &dyn Host) -> bool {
        if self.due().is_none_or(|due| host.now() < due) {
            return false;
        }
        if self.save_at.take().is_some() {
            play.attempt_mut().into_iter().for_each(|attempt| self.save(attempt, host));
        } else {
            self.retried_at = host.now();
            // It is slow enough to be felt in a step.
            if play.due().is_none() {
                self.store.retry();
            }
        }
        true
    }

    pub fn follow(&mut self, event: PlayEvent, attempt: &mut Attempt, host: &dyn Host) {
        match event {
            _ if attempt.run.moves() == 0 || !attempt.seats.has_people() => {}
            PlayEvent::FirstStep => self.save(attempt, host),
            PlayEvent::Stepped => self.save_soon(host),
            PlayEvent::Undone => {
                self.set_best_apart(attempt);
                // Until it is saved, an undone crash would count as the end.
                if attempt.waits_as.is_none() {
                    self.save(attempt, host)
                } else {
                    self.save_soon(host)
                }
            }
            PlayEvent::State(State::Paused | State::Ended) => {
                self.store.refresh();
                self.save(attempt, host);
                self.store.write_all();
            }
            PlayEvent::Loaded => self.complete_old_save(attempt),
            _ if event.is_points() => self.save(attempt, host),
            _ => {}
        }
    }

    /// Call as one play takes the place of another.
    pub fn change_play(&mut self, to: &Destination, left: &Play, entered: &Play, host: &dyn Host) {
        if let Destination::Watch(_) = to {
            self.note_watching(entered, host);
        }
        let Some(attempt) = entered.attempt() else { return };
        let now = host.unix_ms();
        match (to, left.attempt()) {
            // After midnight it leads to another daily, which takes no game's place.
            (Destination::Again, Some(left)) if left.origin.plan == attempt.origin.plan => {
                self.store.give_up(left.id);
            }
            (Destination::Chosen(choice), _) => self.store.choose(*choice, now),
            (Destination::Continue(id), Some(left)) => self.take_back_restart(*id, left),
            // Otherwise a reload would lead back to what the player has just left.
            (Destination::OwnGame, _) if attempt.id == 0 && self.is_latest_an_excursion() => {
                self.store.pass_games_over(now);
            }
            _ => {}
        }
        self.store.bring_back(attempt.id, now);
    }

    pub fn keep_friend(&mut self, invitation: &Play, mark: Mark) {
        let Some(sender) = invitation.sender() else { return };
        self.store.change_friends(invitation.plan(), |table| {
            table.welcome(FriendResult::new(sender, mark, invitation.recording().to_string()));
        });
    }

    /// It gives away where the food will be.
    fn note_watching(&mut self, replay: &Play, host: &dyn Host) {
        if let Some(date) = replay.plan().daily().filter(|&date| date >= host.today())
            && !self.store.replay_list().has_code(&replay.recording().to_string())
        {
            self.store.note_watching(date);
        }
    }

    pub fn elsewhere(&self, attempt: &Attempt) -> Elsewhere {
        let stored = self.store.unfinished_game(attempt.id).map(|game| &game.replay.code);
        match stored {
            _ if stored == attempt.waits_as.as_ref() => Elsewhere::Untouched,
            None if !self.store.is_spoilt(attempt.id) => Elsewhere::Closed,
            _ => Elsewhere::PlayedOn,
        }
    }

    /// To continue a restarted game is to drop the one begun in its place, if that got nowhere.
    fn take_back_restart(&mut self, id: u64, left: &Attempt) {
        let [old, new] = [id, left.id].map(|id| self.store.unfinished_game(id));
        if old.zip(new).is_some_and(|(old, new)| {
            (old.state, new.state) == (SaveState::GivenUp, SaveState::Playing)
                && old.origin.shares_slot_with(&new.origin)
                && !new.has_got_somewhere()
        }) {
            self.store.retire(left.id);
        }
    }

    fn is_latest_an_excursion(&self) -> bool {
        self.store.latest_unfinished().is_some_and(|latest| latest.origin.is_excursion())
    }

    /// Before version 3 a save had no outcome, and in version 1 no score.
    fn complete_old_save(&mut self, attempt: &Attempt) {
        let old = self.store.unfinished_game(attempt.id).filter(|it| it.replay.outcome.is_none());
        if let Some(old) = old.filter(|_| self.elsewhere(attempt) == Elsewhere::Untouched) {
            let mut game =
                SavedGame::new(attempt.id, old.replay.played_at, &attempt.origin, &attempt.run);
            (game.state, game.replay.code) = (old.state, old.replay.code.clone());
            self.store.keep_game(game, &[]);
        }
    }

    fn save_soon(&mut self, host: &dyn Host) {
        self.save_at.get_or_insert(host.now() + MOVE_SAVE_MS);
    }

    fn save(&mut self, attempt: &mut Attempt, host: &dyn Host) {
        self.save_at = None;
        let has_got_somewhere = Outcome::of(attempt.game()).has_got_somewhere();
        if attempt.saved_moves == attempt.run.moves()
            || attempt.origin.plan.is_trial() && !has_got_somewhere
        {
            return;
        }
        let news = news_of(attempt);
        if news.is_empty() {
            self.store.refresh_games(&|game| game.origin.setup == attempt.origin.setup);
        } else {
            self.store.refresh();
        }
        let before = self.store.unfinished_game(attempt.id);
        let had_got_somewhere = before.map_or(attempt.id != 0, SavedGame::has_got_somewhere);
        match self.elsewhere(attempt) {
            Elsewhere::Closed => return,
            // From here on they are two games.
            Elsewhere::PlayedOn => attempt.id = self.store.new_id(),
            Elsewhere::Untouched if attempt.id == 0 => self.begin(attempt, host),
            Elsewhere::Untouched if self.has_longer_replay(attempt) => self.go_on_apart(attempt),
            Elsewhere::Untouched => {}
        }
        attempt.origin.keep_up_with(host.today());
        let game = SavedGame::new(attempt.id, host.unix_ms(), &attempt.origin, &attempt.run);
        let origin = game.origin.clone();
        self.store.keep_game(game, &news);
        if has_got_somewhere && !had_got_somewhere && !attempt.origin.plan.is_trial() {
            self.store.drop_given_up(&origin, &|_| true);
        }
        attempt.saved_moves = attempt.run.moves();
        attempt.waits_as =
            self.store.unfinished_game(attempt.id).map(|game| game.replay.code.clone());
    }

    /// A friend's map is kept from its first game on.
    fn begin(&mut self, attempt: &mut Attempt, host: &dyn Host) {
        attempt.id = self.store.new_id();
        let is_by_link = attempt.origin.plan.choice().is_some();
        if let Some(code) = attempt.game().setup().params().map_code().filter(|_| is_by_link) {
            self.store.receive_map(code, host.unix_ms());
        }
    }

    /// A file may have brought one, from a device that played this game on.
    fn has_longer_replay(&self, attempt: &Attempt) -> bool {
        self.store.replay_list().get(attempt.id).is_some_and(|it| it.moves() > attempt.saved_moves)
    }

    /// A best from before an undo keeps its replay, so what follows is another game.
    fn set_best_apart(&mut self, attempt: &mut Attempt) {
        let record = self.store.profile().records.get(&attempt.origin.setup);
        let holds_best = record.is_some_and(|record| record.is_held_by(attempt.id));
        if holds_best && self.elsewhere(attempt) == Elsewhere::Untouched {
            self.go_on_apart(attempt);
        }
    }

    fn go_on_apart(&mut self, attempt: &mut Attempt) {
        self.store.retire(attempt.id);
        (attempt.id, attempt.waits_as) = (self.store.new_id(), None);
    }
}

/// What this save is the first to count. A match has no undo, so its end is saved only once.
fn news_of(attempt: &Attempt) -> Vec<Counted> {
    let result = match attempt.game().status() {
        _ if attempt.game().setup().lineup().rivals == 0 => None,
        Status::Playing => None,
        Status::Won => Some(Counted::Won),
        Status::Lost(_) => Some(Counted::Lost),
    };
    (attempt.id == 0).then_some(Counted::Begun).into_iter().chain(result).collect()
}
