//! Which unfinished games are kept. `docs/rules.md` states these rules for players.

use super::SaveState::{self, GivenUp, Over, Playing};
use super::document::new_id;
use super::{Origin, ProfileStore, Replay, SavedGame, StorageError};
use crate::replay::is_within_limits;

pub const MAX_SLOTS: usize = 8;

impl ProfileStore {
    /// The latest first.
    pub fn unfinished(&self) -> Vec<&SavedGame> {
        let mut games = Vec::new();
        for game in self.games.iter().filter(|game| game.state != Over) {
            let is_later = |other: &&SavedGame| other.replay.order > game.replay.order;
            games.insert(games.partition_point(is_later), game);
        }
        games
    }

    pub fn unfinished_game(&self, id: u64) -> Option<&SavedGame> {
        self.games.get(id).filter(|game| game.state != Over)
    }

    pub fn in_slot_of(&self, origin: &Origin) -> impl Iterator<Item = &SavedGame> {
        self.unfinished().into_iter().filter(|game| game.origin.shares_slot_with(origin))
    }

    /// How far any tab is known to have played a game, finished or not.
    pub fn moves_of(&self, id: u64) -> u32 {
        let replays = [self.games.get(id).map(|game| &game.replay), self.replay_list().get(id)];
        replays.into_iter().flatten().map(Replay::moves).max().unwrap_or(0)
    }

    /// An id that no game here has, and that one from another browser is most unlikely to have.
    pub fn new_game_id(&self, unix_ms: u64, setup: &str, seed: u64) -> u64 {
        let best_game = self.profile().records.get(setup).and_then(|record| record.best_game);
        new_id(unix_ms.wrapping_add(seed), setup, |id| {
            self.games.is_taken(id) || self.moves_of(id) > 0 || best_game == Some(id)
        })
    }

    /// The time, moved past every order so far.
    pub fn next_order(&self, unix_ms: u64) -> u64 {
        let replays = self.replay_list().iter().chain(self.games.iter().map(|game| &game.replay));
        let orders = replays.map(|replay| replay.order).chain([self.profile().setup_order]);
        orders.fold(unix_ms, |next, order| next.max(order.saturating_add(1)))
    }

    /// From now on a plain address opens this setup, until a game is left unfinished.
    pub fn choose_setup(&mut self, setup: String, unix_ms: u64) {
        self.profile.value.setup_order = self.next_order(unix_ms);
        self.change_preferences(|preferences| preferences.setup = setup);
    }

    /// Once it has scored, it replaces the game that was given up for it.
    pub fn keep_game(&mut self, game: SavedGame) {
        if !is_within_limits(&game.replay.code, game.replay.steps) {
            // Its last save stays, and its score still counts.
            game.record.iter().for_each(|record| self.add_record(record));
            self.set_state(game.id(), game.state);
            return self.note(Err(StorageError::GameTooLong));
        }
        if game.replay.score > 0 {
            self.drop_beside(&game, |other| other.state == GivenUp);
        }
        self.count_in(&game);
        self.games.put(game);
        self.write_games();
    }

    /// Keeps it on offer until another game in its slot scores.
    pub fn give_up(&mut self, id: u64) {
        let Some(game) = self.unfinished_game(id).cloned() else { return };
        let has_points = |other: &SavedGame| other.state == GivenUp && other.replay.score > 0;
        if game.replay.score == 0 && self.in_slot_of(&game.origin).any(has_points) {
            self.set_state(id, Over);
        } else {
            self.drop_beside(&game, |other| other.state == GivenUp);
            self.set_state(id, GivenUp);
        }
        self.write_games();
    }

    /// Makes it the latest. If it had been given up, the game begun in its place goes.
    pub fn bring_back(&mut self, id: u64, unix_ms: u64) {
        let Some(mut game) = self.unfinished_game(id).cloned() else { return };
        if game.state == GivenUp {
            self.drop_beside(&game, |other| other.replay.score == 0);
        } else if self.latest_unfinished() == Some(&game) {
            return;
        }
        (game.state, game.replay.order) = (Playing, self.next_order(unix_ms));
        self.games.put(game);
        self.write_games();
    }

    /// None if the player has chosen a setup since.
    pub fn latest_unfinished(&self) -> Option<&SavedGame> {
        self.unfinished().into_iter().next().filter(|game| !self.was_passed_over(game))
    }

    pub const fn was_passed_over(&self, game: &SavedGame) -> bool {
        game.replay.order < self.profile().setup_order
    }

    /// Leaves it as it was last saved, to be watched but not continued.
    pub fn retire(&mut self, id: u64) {
        self.set_state(id, Over);
    }

    pub fn reject_game(&mut self, id: u64) {
        self.games.reject(id);
        self.note(Err(StorageError::Unreadable));
    }

    /// Not done in mid-game, so a game that is played to its end costs no other its place. Nor does
    /// one that storage has no room for.
    pub(super) fn drop_surplus_games(&mut self) {
        if !self.write_games() {
            return;
        }
        while let Some(id) = self.surplus_game() {
            self.set_state(id, Over);
        }
        self.write_games();
    }

    fn surplus_game(&self) -> Option<u64> {
        let games = self.unfinished();
        // Two tabs can each play a game in one slot, and then the better stays.
        let merit = |game: &SavedGame| (game.replay.score, game.replay.steps, game.id());
        let is_outdone = |game: &&&SavedGame| {
            let mut others = self.in_slot_of(&game.origin);
            others.any(|other| other.state == game.state && merit(other) > merit(game))
        };
        let leader = |game: &&SavedGame| self.in_slot_of(&game.origin).max_by_key(|g| worth(g));
        let leaders: Vec<_> = games.iter().filter(|game| leader(game) == Some(game)).collect();
        let least = leaders.iter().min_by_key(|game| worth(game)).copied();
        let surplus = games.iter().find(is_outdone).or(least.filter(|_| leaders.len() > MAX_SLOTS));
        surplus.map(|game| game.id())
    }

    fn drop_beside(&mut self, game: &SavedGame, should_go: fn(&SavedGame) -> bool) {
        let others = self.in_slot_of(&game.origin).filter(|other| other.id() != game.id());
        let ids: Vec<u64> = others.filter(|other| should_go(other)).map(SavedGame::id).collect();
        ids.into_iter().for_each(|id| self.set_state(id, Over));
    }

    fn set_state(&mut self, id: u64, state: SaveState) {
        if let Some(game) = self.games.get(id) {
            self.games.put(SavedGame { state, ..game.clone() });
        }
    }
}

/// The autopilot's steps are not the player's, so a game taken over from it is worth the least.
const fn worth(game: &SavedGame) -> (bool, u32, u64, u64) {
    (!game.origin.plan.autopilot, game.replay.steps, game.replay.order, game.id())
}
