//! Writes a game's progress to the player's data, each part at its own moment.

use super::live_game::LiveGame;
use super::{Destination, Host, Phase, PlayEvent, Round};
use crate::engine::Status;
use crate::link::Plan;
use crate::profile::{ProfileStore, SaveState, SavedGame};

pub struct Saver {
    pub store: ProfileStore,
    /// The unfinished game that the round on screen gives up with its first step.
    passed_over: Option<u64>,
}

impl Saver {
    pub const fn new(store: ProfileStore) -> Self {
        Self { store, passed_over: None }
    }

    pub fn follow(&mut self, event: PlayEvent, live: &mut LiveGame, host: &dyn Host) {
        match event {
            _ if live.run.moves() == 0 || !live.is_human() => {}
            PlayEvent::FirstStep => self.save(live, host),
            PlayEvent::Undone => {
                self.set_best_apart(live, host);
                self.save(live, host);
            }
            PlayEvent::Phase(Phase::Paused | Phase::Ended) => {
                self.store.refresh();
                self.save(live, host);
                self.store.flush();
            }
            // A very long game of version 1 was stored without its score.
            PlayEvent::Loaded if self.has_outscored_its_save(live) => self.save(live, host),
            _ if event.is_points() => self.save(live, host),
            _ => {}
        }
    }

    /// Call as one round takes the place of another.
    pub fn change_round(&mut self, to: &Destination, left: &Round, entered: &Round, now: u64) {
        self.passed_over = None;
        let Some(live) = entered.live() else { return };
        if entered.phase() == Phase::Paused {
            return self.store.bring_back(live.id, now);
        }
        match (to, left.live()) {
            // Nobody asked for it, so it takes no game's place.
            (Destination::DefaultGame, _) => return,
            (Destination::Again, Some(given_up)) => self.store.give_up(given_up.id),
            (Destination::Chosen(plan), _) if plan.is_ordinary() && !plan.autopilot => {
                self.store.choose_setup(Plan { seed: None, ..*plan }.to_string(), now);
            }
            // Otherwise a reload would lead back to what the player has just left.
            (Destination::OwnGame, Some(left)) if self.is_latest(left) => {
                self.store.choose_setup(self.store.profile().preferences.setup.clone(), now);
            }
            _ => {}
        }
        let is_playing = |game: &&SavedGame| game.state == SaveState::Playing;
        self.passed_over = self.store.in_slot_of(&live.origin).find(is_playing).map(SavedGame::id);
    }

    fn is_latest(&self, live: &LiveGame) -> bool {
        let latest = self.store.latest_unfinished();
        latest.is_some_and(|latest| latest.origin.shares_slot_with(&live.origin))
    }

    fn has_outscored_its_save(&self, live: &LiveGame) -> bool {
        let saved = self.store.unfinished_game(live.id);
        saved.is_some_and(|saved| saved.replay.score < live.game().score())
    }

    fn save(&mut self, live: &mut LiveGame, host: &dyn Host) {
        self.store.refresh_games();
        if live.id == 0 {
            self.begin(live);
        }
        // If another tab has played it on meanwhile, from here on they are two games.
        if live.id == 0 || self.store.moves_of(live.id) > live.saved_moves {
            self.give_new_id(live, host);
        }
        let order = self.store.next_order(host.unix_ms());
        let mut game = SavedGame::new(live.id, order, live.number, live.origin.clone(), &live.run);
        if live.game().status() != Status::Playing {
            game.state = SaveState::Over;
            self.count_match(live, &mut game);
        }
        live.saved_moves = live.run.moves();
        self.store.keep_game(game);
    }

    fn give_new_id(&self, live: &mut LiveGame, host: &dyn Host) {
        let seed = live.run.recording().seed();
        live.id = self.store.new_game_id(host.unix_ms(), &live.origin.setup, seed);
    }

    /// A best from before an undo keeps its replay, so what follows is another game.
    fn set_best_apart(&mut self, live: &mut LiveGame, host: &dyn Host) {
        let record = self.store.profile().records.get(&live.origin.setup);
        if record.is_some_and(|record| record.best_game == Some(live.id)) {
            self.store.retire(live.id);
            self.give_new_id(live, host);
        }
    }

    /// An ended game can be saved more than once, and is counted once.
    fn count_match(&self, live: &mut LiveGame, game: &mut SavedGame) {
        let (has_rivals, is_won) =
            (live.game().setup().lineup().rivals > 0, live.game().status() == Status::Won);
        if let Some(record) = game.record.as_mut().filter(|_| has_rivals) {
            let before =
                self.store.profile().records.get(&record.setup).map(|record| record.matches);
            record.matches = *live.matches.get_or_insert(before.unwrap_or_default().with(is_won));
        }
    }

    fn begin(&mut self, live: &mut LiveGame) {
        let record = self.store.profile().records.get(&live.origin.setup);
        live.number = record.map_or(0, |record| record.games).saturating_add(1);
        if let Some(id) = self.passed_over.take() {
            self.store.give_up(id);
        }
    }
}
