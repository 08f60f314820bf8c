//! A model of several tabs that share one storage. Whatever they do, in whatever order, no best
//! falls, and no unfinished game goes except by the rules.

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::link::Plan;
use crate::play::Command::{Pause, Restart, Toggle};
use crate::play::{Destination, Host, Phase};
use crate::profile::{ProfileStore, SaveState, SavedGame};
use crate::testing::page::{Page, visit};
use crate::testing::players::chase;
use crate::testing::world::{GAME, World};
use crate::testing::{for_all, old_tab};

const TABS: usize = 3;
const LINKS: &[&str] = &[
    "",
    "",
    "size=6",
    "size=7",
    "size=8",
    "size=9",
    "size=10",
    "size=11",
    "size=12",
    "size=13",
    "size=14",
    "size=6&seed=1",
    "daily=today",
    "size=8&player=autopilot",
];

#[derive(Clone, Copy, Debug)]
enum Action {
    Play(u32),
    Pause,
    Crash,
    Restart,
    /// The tab is killed with no warning, and another opens in its place.
    Open(&'static str),
    Choose(&'static str),
    Continue(usize),
    Race(usize),
    Leave,
    Import,
    /// The browser tells the tab that storage has changed. Until then it does not know.
    Hear,
    LeaveRoom(Option<usize>),
    MoveClock(i64),
    OldTabPlays(u32),
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        24 => (1..25_u32).prop_map(Action::Play),
        12 => select(LINKS).prop_map(Action::Open),
        14 => select(&[Action::Pause, Action::Pause, Action::Crash, Action::Restart][..]),
        5 => select(&[Action::Leave, Action::Import, Action::Hear][..]),
        2 => select(&LINKS[2..]).prop_map(Action::Choose),
        3 => (0..8_usize).prop_map(Action::Continue),
        2 => (0..8_usize).prop_map(Action::Race),
        3 => prop::option::weighted(0.4, 0..600_usize).prop_map(Action::LeaveRoom),
        1 => (-2..2_i64).prop_map(Action::MoveClock),
        1 => (1..3_u32).prop_map(Action::OldTabPlays),
    ]
}

fn act(page: &mut Page, action: Action, export: &str) {
    let world = page.world.clone();
    match action {
        Action::Play(1) => _ = page.send(Toggle),
        Action::Play(_) => {
            page.press(&[chase(page.game())]);
            page.ticks((page.phase() == Phase::Running).into());
        }
        Action::Pause => _ = page.send(Pause),
        Action::Crash if page.session.round().is_steered_by_hand() && page.wait().is_some() => {
            page.ticks(1);
        }
        Action::Crash => {}
        Action::Restart => _ = page.send(Pause).send(Restart),
        Action::Open(link) => *page = world.open(link),
        Action::Choose(link) => {
            _ = page.go(Destination::Chosen(Plan::parse(link, world.today()).unwrap().unwrap()));
        }
        Action::Continue(row) => {
            if let Some(game) = page.session.unfinished().get(row) {
                page.go(Destination::Continue(game.id));
            }
        }
        Action::Race(row) => {
            let replay = page.session.store().replay_list().recent().nth(row).cloned();
            if let Some(replay) = replay {
                page.go(Destination::Race(replay.code.parse().unwrap(), None));
            }
        }
        Action::Leave => _ = page.go(Destination::OwnGame),
        Action::Import => _ = page.session.open_file(export),
        Action::Hear => _ = page.session.catch_up(),
        Action::LeaveRoom(room) => world.quota.set(room.map(|room| world.used() + room)),
        Action::MoveClock(days) => world.days.set(world.days.get() + days),
        Action::OldTabPlays(score) => {
            // It has a single place, so it would write over a game not yet moved out of there.
            if !world.stored().contains_key(GAME) {
                let recording = visit("size=15").score(score).recording();
                old_tab::write_game(&world, world.now() as u64, "size=15x15", &recording);
            }
        }
    }
    world.pass(700.0);
}

/// What a new tab would find in storage. Looking changes nothing.
fn look(world: &World) -> ProfileStore {
    let copy = World::default();
    world.stored().iter().for_each(|(key, text)| copy.store(key, text));
    let mut store = copy.profile_store();
    assert_eq!(store.next_error(), None);
    store
}

fn no_best_fell(before: &ProfileStore, after: &ProfileStore) {
    for old in before.profile().records.iter() {
        let new = after.profile().records.get(&old.setup).expect("a record went");
        assert!(new.best >= old.best && new.games >= old.games, "{old:?} became {new:?}");
    }
}

fn each_best_has_its_replay(after: &ProfileStore) {
    for record in after.profile().records.iter().filter(|record| record.best > 0) {
        let replay = after.replay_list().best_of(record).expect("a best has no replay");
        assert_eq!(replay.score, record.best);
    }
}

/// What the tabs have shown. With storage full, it can be long before storage says the same.
#[derive(Default)]
struct Seen {
    ended: Vec<u64>,
    /// Given up for a game that has since scored.
    outscored: Vec<u64>,
}

impl Seen {
    fn follow(&mut self, page: &Page, listed_before: &[SavedGame]) {
        let Some(live) = page.session.round().live() else { return };
        if page.phase() == Phase::Ended {
            self.ended.push(live.id);
        }
        // A new game can score with the very step that gives the old one up.
        let is_outscored = |game: &&SavedGame| {
            (game.state == SaveState::GivenUp || live.game().steps() == 1)
                && game.origin.shares_slot_with(&live.origin)
                && live.game().score() > 0
        };
        self.outscored.extend(listed_before.iter().filter(is_outscored).map(SavedGame::id));
    }
}

/// Why a game that was unfinished no longer is. It panics if no rule allows that.
fn reason_for_going(gone: &SavedGame, after: &ProfileStore, seen: &Seen) -> &'static str {
    let left = after.unfinished();
    let outlasts =
        |game: &&&SavedGame| gone.origin.plan.autopilot || game.replay.steps >= gone.replay.steps;
    let is_as_good = |game: &SavedGame| game.replay.score >= gone.replay.score;
    if seen.ended.contains(&gone.id()) {
        "it ended"
    } else if left.iter().filter(outlasts).count() >= 8 {
        "it had the fewest steps"
    } else if seen.outscored.contains(&gone.id()) {
        "it was given up, and the new one scored"
    } else if after.in_slot_of(&gone.origin).any(is_as_good) {
        "its slot has one as good"
    } else {
        let brief = |game: &SavedGame| {
            (game.origin.plan.to_string(), game.state, game.replay.score, game.replay.steps)
        };
        panic!("{:?} went, leaving {:?}", brief(gone), Vec::from_iter(left.into_iter().map(brief)))
    }
}

#[test]
fn whatever_several_tabs_do_no_best_falls_and_no_game_goes_but_by_the_rules() {
    let export = visit("size=6").score(4).finish().session.store_mut().export();
    let mut reasons = BTreeMap::new();
    for_all(60, vec((0..TABS, action()), 150), |actions| {
        let world = World::default();
        world.days.set(30);
        let mut tabs = [""; TABS].map(|link| world.open(link));
        let mut before = look(&world);
        let (mut seen, mut was_ever_full) = (Seen::default(), false);
        for (tab, action) in actions {
            was_ever_full |= world.quota.get().is_some();
            let repeats = match action {
                Action::Play(steps) => steps,
                Action::Crash => 25,
                _ => 1,
            };
            for _ in 0..repeats {
                let stored = world.stored();
                let listed = tabs[tab].session.store().unfinished().into_iter();
                let listed: Vec<_> = listed.chain(before.unfinished()).cloned().collect();
                act(&mut tabs[tab], action, &export);
                seen.follow(&tabs[tab], &listed);
                if world.stored() == stored {
                    continue;
                }
                let after = look(&world);
                no_best_fell(&before, &after);
                if !was_ever_full {
                    each_best_has_its_replay(&after);
                }
                for game in before.unfinished() {
                    if let Some(kept) = after.unfinished_game(game.id()) {
                        assert!(kept.replay.steps >= game.replay.steps, "rolled back");
                    } else {
                        *reasons.entry(reason_for_going(game, &after, &seen)).or_insert(0) += 1;
                    }
                }
                before = after;
            }
        }
    });
    assert!(reasons.len() == 4 && reasons.values().all(|&count| count > 10), "{reasons:?}");
}
