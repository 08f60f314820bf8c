//! A model of three tabs that share one storage, and of a second device that trades files with
//! them. Whatever they do, in whatever order, no game, drawing, count or best goes without the
//! player's say.

mod actions;
mod ledger;

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::*;

use crate::profile::ProfileStore;
use crate::testing::for_all;
use crate::testing::page::Page;
use crate::testing::world::World;
use actions::{Action, action};
use ledger::Ledger;

/// The device of each tab.
const TABS: [usize; 4] = [0, 0, 0, 1];

struct Model {
    worlds: [World; 2],
    tabs: [Page; 4],
    ledger: Ledger,
    /// What each device's storage held after the last action.
    stored: [ProfileStore; 2],
}

/// What a new tab would find in storage. Looking changes nothing.
fn look(world: &World) -> ProfileStore {
    let copy = World::default();
    world.stored().iter().for_each(|(key, text)| copy.store(key, text));
    let mut store = copy.profile_store();
    store.refresh_maps();
    assert_eq!(store.next_error(), None);
    store
}

impl Model {
    fn new() -> Self {
        let worlds = [World::default(), World::default()];
        worlds.iter().for_each(|world| world.days.set(30));
        let tabs = TABS.map(|device| worlds[device].open(""));
        Self { stored: worlds.each_ref().map(look), tabs, worlds, ledger: Ledger::default() }
    }

    fn take(&mut self, tab: usize, action: Action) {
        let (device, page) = (TABS[tab], &mut self.tabs[tab]);
        let (text_before, books) = (page.world.stored(), self.ledger.books.clone());
        actions::act(page, action, device, &mut self.ledger, &self.stored[device]);
        let is_settled = self.tabs.iter().all(|page| !page.session.store().has_unsaved());
        self.ledger.was_ever_behind |= !is_settled;
        if self.worlds[device].stored() != text_before || self.ledger.books != books {
            let after = look(&self.worlds[device]);
            self.ledger.check_change(device, &self.stored[device], &after);
            if is_settled {
                self.ledger.check_totals(device, &after);
            }
            self.stored[device] = after;
        }
    }

    fn run(&mut self, actions: Vec<(usize, Action)>) {
        for (tab, action) in actions {
            (0..action.repeats()).for_each(|_| self.take(tab, action));
        }
        for action in [Action::LeaveRoom(None), Action::Pause, Action::Wait] {
            (0..TABS.len()).for_each(|tab| self.take(tab, action));
        }
        assert!(self.tabs.iter().all(|page| !page.session.store().has_unsaved()));
        (0..2).for_each(|device| self.ledger.check_totals(device, &look(&self.worlds[device])));
    }
}

#[test]
fn whatever_tabs_and_devices_do_nothing_goes_without_the_player_s_say() {
    let mut seen = BTreeMap::new();
    let actions = any::<bool>().prop_flat_map(|fills| vec((0..TABS.len(), action(fills)), 200));
    for_all(60, actions, |actions| {
        let mut model = Model::new();
        model.run(actions);
        for (what, count) in model.ledger.seen {
            *seen.entry(what).or_insert(0) += count;
        }
    });
    assert!(seen.len() == 12 && seen.values().all(|&count| count >= 5), "{seen:#?}");
}
