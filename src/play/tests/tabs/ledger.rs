//! What the player has done and allowed, kept apart from the game's own books, and held against them.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::Game;
use crate::profile::{KeptMap, ProfileStore, Record, SaveState, SavedGame, StoredOrigin};

/// What one device should hold.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Book {
    /// Of each device: games begun, and matches ended.
    pub counts: [[u32; 2]; 2],
    drawings: BTreeSet<String>,
}

#[derive(Default)]
pub struct Ledger {
    pub books: [Book; 2],
    pub files: Vec<(String, Book)>,
    /// A tab has failed to write, so the others could not know all that it did.
    pub was_ever_behind: bool,
    // Games, each by its device and its id.
    pub ended: BTreeSet<(usize, u64)>,
    pub deleted: BTreeSet<(usize, u64)>,
    pub restarted: BTreeSet<(usize, u64)>,
    /// Begun in the place of a restarted game that was then continued.
    pub taken_back: BTreeSet<(usize, u64)>,
    progress: Vec<(usize, StoredOrigin, u64)>,
    /// What each drawing was changed from. One that came by link has none.
    parents: BTreeMap<String, Option<String>>,
    deleted_drawings: BTreeSet<(usize, String)>,
    deleted_maps: BTreeSet<(usize, u64)>,
    /// How often each case came up, to show that the model reaches it.
    pub seen: BTreeMap<&'static str, u32>,
}

pub fn has_progress(game: &Game) -> bool {
    game.high_score() > 0 || game.versus().is_some_and(|it| it.standing.wins != [0; 4])
}

fn name_of(map: &KeptMap) -> String {
    map.params().unwrap().map.unwrap().name().into()
}

impl Ledger {
    fn see(&mut self, what: &'static str, has_come_up: bool) {
        *self.seen.entry(what).or_insert(0) += u32::from(has_come_up);
    }

    pub fn note_progress(&mut self, device: usize, origin: StoredOrigin, id: u64) {
        if !self.progress.iter().any(|it| (it.0, it.2) == (device, id)) {
            self.progress.push((device, origin, id));
        }
    }

    pub fn new_drawing(&mut self, device: usize, parent: Option<&str>) -> String {
        let name = self.parents.len().to_string();
        self.see(
            "a friend's map was changed",
            parent.is_some_and(|it| self.parents.get(it) == Some(&None)),
        );
        self.parents.insert(name.clone(), parent.map(Into::into));
        self.books[device].drawings.insert(name.clone());
        name
    }

    pub fn delete_drawing(&mut self, device: usize, map: &KeptMap) {
        self.see("a map was deleted", true);
        self.deleted_drawings.insert((device, name_of(map)));
        self.deleted_maps.insert((device, map.id));
    }

    pub fn import(&mut self, device: usize, file: &Book) {
        self.see(
            "a file brought counts",
            file.counts[1 - device] > self.books[device].counts[1 - device],
        );
        let ours = self.books[device].counts.as_flattened_mut();
        ours.iter_mut()
            .zip(file.counts.as_flattened())
            .for_each(|(ours, &theirs)| *ours = theirs.max(*ours));
    }

    /// Itself, and each drawing that it came of, up to one that came by link.
    fn lineage<'a>(&'a self, name: &'a String) -> impl Iterator<Item = &'a String> {
        let parent = |name: &&'a String| {
            self.parents.get(*name)?.as_ref().filter(|it| self.parents.get(*it) != Some(&None))
        };
        std::iter::successors(Some(name), parent)
    }

    /// Each of these is there, or a later drawing of it is, or the player deleted one of those.
    fn check_drawings(
        &self,
        device: usize,
        wanted: impl Iterator<Item = String>,
        store: &ProfileStore,
    ) {
        let deleted =
            self.deleted_drawings.iter().filter(|it| it.0 == device).map(|it| it.1.clone());
        let heirs: Vec<String> = store.maps().iter().map(name_of).chain(deleted).collect();
        let covered: BTreeSet<&String> = heirs.iter().flat_map(|name| self.lineage(name)).collect();
        wanted.for_each(|name| assert!(covered.contains(&name), "drawing {name} went"));
    }

    pub fn check_totals(&mut self, device: usize, store: &ProfileStore) {
        let total =
            |count: fn(&Record) -> u32| store.profile().records.iter().map(count).sum::<u32>();
        let expected =
            |which: usize| self.books[device].counts.iter().map(|it| it[which]).sum::<u32>();
        assert_eq!(total(|it| it.games.total()), expected(0), "games begun");
        if !self.was_ever_behind {
            assert_eq!(total(|it| it.won.total() + it.lost.total()), expected(1), "matches");
        }
        self.see("matches were counted", expected(1) > 0);
        self.see("a failed write was made good", self.was_ever_behind);
        self.check_drawings(device, self.books[device].drawings.iter().cloned(), store);
    }

    pub fn check_change(&mut self, device: usize, before: &ProfileStore, after: &ProfileStore) {
        for old in before.profile().records.iter() {
            let new = after.profile().records.get(&old.setup).expect("a record went");
            let counts = |it: &Record| [it.best, it.games.total(), it.won.total(), it.lost.total()];
            let has_fallen = counts(old).into_iter().zip(counts(new)).any(|(old, new)| new < old);
            assert!(!has_fallen, "{old:?} became {new:?}");
        }
        for game in before.unfinished() {
            match after.unfinished_game(game.id()) {
                Some(kept) => assert!(kept.replay.moves() >= game.replay.moves(), "rolled back"),
                None => self.see(self.reason_for_going(device, game, after), true),
            }
        }
        self.see("over eight games waited", after.unfinished().len() > 8);
        self.see(
            "two games waited in one slot",
            after.unfinished().windows(2).any(|it| it[0].origin.shares_slot_with(&it[1].origin)),
        );
        assert!(
            after.unfinished().iter().all(|game| !game.origin.setup.starts_with("map=")),
            "a test game waits"
        );
        self.check_drawings(device, before.maps().iter().map(name_of), after);
        if !self.was_ever_behind {
            self.check_that_nothing_came_back(device, after);
            for record in after.profile().records.iter().filter(|record| record.best > 0) {
                let replay = after.replay_list().best_of(record).expect("a best has no replay");
                assert!(replay.score >= record.best);
            }
        }
    }

    fn check_that_nothing_came_back(&self, device: usize, store: &ProfileStore) {
        for game in store.unfinished().into_iter().map(|game| (device, game.id())) {
            assert!(
                !self.ended.contains(&game) && !self.deleted.contains(&game),
                "a game came back"
            );
        }
        let is_deleted = |map: &KeptMap| self.deleted_maps.contains(&(device, map.id));
        assert!(!store.maps().iter().any(is_deleted), "a map came back");
    }

    /// It panics if the player has given none.
    fn reason_for_going(
        &self,
        device: usize,
        gone: &SavedGame,
        after: &ProfileStore,
    ) -> &'static str {
        let game = (device, gone.id());
        // A file can bring a game that was restarted elsewhere.
        let was_restarted = self.restarted.contains(&game) || gone.state == SaveState::GivenUp;
        let is_successor = |(on, origin, id): &(usize, StoredOrigin, u64)| {
            *on == device && *id != gone.id() && origin.shares_slot_with(&gone.origin)
        };
        let outcome = gone.replay.outcome.as_ref().unwrap();
        let got_nowhere = outcome.high_score == 0 && outcome.rounds.iter().all(|&won| won == 0);
        // With storage full, the other may be only in its tab as yet.
        let has_other_offer = after.given_up_for(&gone.origin).count() > 0 || self.was_ever_behind;
        if self.ended.contains(&game) {
            "a game ended"
        } else if self.deleted.contains(&game) {
            "a game was deleted"
        } else if self.taken_back.contains(&game) && got_nowhere {
            "a restart was taken back"
        } else if was_restarted && got_nowhere && has_other_offer {
            "a restarted game got nowhere, and another is on offer"
        } else if was_restarted && self.progress.iter().any(is_successor) {
            "a game was restarted, and a new one got somewhere"
        } else {
            panic!("{gone:?} went")
        }
    }
}
