//! The games that wait. One goes only at the player's say; `docs/rules.md` gives the rules.

use std::cmp::Reverse;

use super::SaveState::{self, GivenUp, Over, Playing};
use super::count::HERE;
use super::{Counted, ProfileStore, SavedGame, StorageError, StoredOrigin};
use crate::link::Choice;
use crate::replay::is_within_limits;

impl ProfileStore {
    fn waiting(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.iter().filter(|game| game.state != Over)
    }

    /// The latest first.
    pub fn unfinished(&self) -> Vec<&SavedGame> {
        let mut games: Vec<_> = self.waiting().collect();
        games.sort_unstable_by_key(|game| Reverse((game.replay.order, game.id())));
        games
    }

    pub fn unfinished_game(&self, id: u64) -> Option<&SavedGame> {
        self.games.get(id).filter(|game| game.state != Over)
    }

    /// Whether its key holds what cannot be read, which says nothing of how it stands.
    pub fn is_spoilt(&self, id: u64) -> bool {
        self.games.is_taken(id) && self.games.get(id).is_none()
    }

    pub fn latest_that(&self, is_wanted: &dyn Fn(&SavedGame) -> bool) -> Option<&SavedGame> {
        let wanted = self.waiting().filter(|game| is_wanted(game));
        wanted.max_by_key(|game| (game.replay.order, game.id()))
    }

    /// None if the player has chosen a setup since.
    pub fn latest_unfinished(&self) -> Option<&SavedGame> {
        self.latest_that(&|game| !self.was_passed_over(game))
    }

    pub const fn was_passed_over(&self, game: &SavedGame) -> bool {
        game.replay.order < self.profile().setup_order
    }

    /// The time, moved past every order so far.
    fn next_order(&self, unix_ms: u64) -> u64 {
        let replays = self.replay_list().iter().chain(self.games.iter().map(|game| &game.replay));
        let orders = replays.map(|replay| replay.order).chain([self.profile().setup_order]);
        orders.fold(unix_ms, |next, order| next.max(order.saturating_add(1)))
    }

    /// From now on a plain address opens this setup, until a game is left unfinished.
    pub fn choose(&mut self, choice: Choice, unix_ms: u64) {
        let lineup = choice.params.lineup;
        self.profile.value.setup_order = self.next_order(unix_ms);
        self.change_preferences(|preferences| {
            preferences.setup = Choice { seed: None, ..choice }.to_string();
            if lineup.has_computers() {
                preferences.skill = Some(lineup.skill.name().into());
            }
        });
    }

    /// A plain address then opens the last setup, and none of the games that wait now.
    pub fn pass_games_over(&mut self, unix_ms: u64) {
        self.choose(self.profile().preferences.choice(), unix_ms);
    }

    /// Stores it as the latest, and counts what is new of it. Call right after a refresh.
    pub fn keep_game(&mut self, mut game: SavedGame, news: &[Counted]) {
        let id = game.id();
        if !is_within_limits(&game.replay.code, game.replay.steps) {
            // Its last save stays, and its score still counts.
            let game = self.counted(game, news, self.stand_in);
            game.record.iter().for_each(|record| _ = self.add_record(record));
            self.set_state(id, game.state);
            return self.note(Err(StorageError::GameTooLong));
        }
        game.replay.order = self.next_order(game.replay.played_at);
        self.games.put(self.counted(game.clone(), news, HERE));
        self.write_games();
        if self.games.is_unsaved(id) {
            self.games.put(self.counted(game, news, self.stand_in));
        }
        if let Some(game) = self.games.get(id).cloned() {
            self.count_in(&game);
        }
    }

    fn counted(&self, mut game: SavedGame, news: &[Counted], device: u64) -> SavedGame {
        if let Some(record) = &mut game.record {
            let so_far = self.profile().records.get(&record.setup);
            so_far.into_iter().for_each(|so_far| _ = record.merge_counts(so_far));
            // Whatever the clock has done since.
            record.first = so_far.and_then(|so_far| so_far.first).or(record.first);
            news.iter().for_each(|&counted| record.count_mut(counted).add_one(device));
        }
        game
    }

    /// Keeps it on offer until a new game in its slot gets somewhere. Of the restarted games that
    /// got nowhere, only the longest stays, and none beside one that did.
    pub fn give_up(&mut self, id: u64) {
        let Some(origin) = self.unfinished_game(id).map(|game| game.origin.clone()) else { return };
        self.set_state(id, GivenUp);
        let worth = |game: &&SavedGame| (game.has_got_somewhere(), game.replay.moves());
        let furthest = self.given_up_for(&origin).max_by_key(worth).map(SavedGame::id);
        self.drop_given_up(&origin, &|game| {
            !game.has_got_somewhere() && Some(game.id()) != furthest
        });
    }

    pub fn given_up_for(&self, origin: &StoredOrigin) -> impl Iterator<Item = &SavedGame> {
        self.waiting().filter(|game| game.state == GivenUp && game.origin.shares_slot_with(origin))
    }

    pub fn drop_given_up(&mut self, origin: &StoredOrigin, should_go: &dyn Fn(&SavedGame) -> bool) {
        let going = self.given_up_for(origin).filter(|game| should_go(game)).map(SavedGame::id);
        going.collect::<Vec<_>>().into_iter().for_each(|id| self.set_state(id, Over));
        self.write_games();
    }

    /// Makes it the latest.
    pub fn bring_back(&mut self, id: u64, unix_ms: u64) {
        let Some(mut game) = self.unfinished_game(id).cloned() else { return };
        if game.state == GivenUp || self.latest_unfinished() != Some(&game) {
            (game.state, game.replay.order) = (Playing, self.next_order(unix_ms));
            self.games.put(game);
            self.write_games();
        }
    }

    /// Leaves it as it was last saved, to be watched but not continued.
    pub fn retire(&mut self, id: u64) {
        self.set_state(id, Over);
    }

    /// Its record and its replay stay. Returns what it takes to undo that.
    pub fn delete_game(&mut self, id: u64) -> Option<SavedGame> {
        self.refresh();
        let game = self.unfinished_game(id).cloned()?;
        self.retire(id);
        self.write_all();
        Some(game)
    }

    pub fn undelete_game(&mut self, game: SavedGame) {
        self.refresh();
        if self.unfinished_game(game.id()).is_none() {
            self.games.put(game);
            self.write_games();
        }
    }

    pub fn reject_game(&mut self, id: u64, error: StorageError) {
        self.games.reject(id, error);
        self.note(Err(error));
    }

    fn set_state(&mut self, id: u64, state: SaveState) {
        if let Some(game) = self.games.get(id) {
            self.games.put(SavedGame { state, ..game.clone() });
        }
    }
}
