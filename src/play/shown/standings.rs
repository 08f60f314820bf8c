//! The table of friends for one game, with the player among them.

use indexmap::IndexMap;

use crate::engine::Setup;
use crate::link::{Name, Plan, SharedRun};
use crate::play::scoring::Figure;
use crate::play::session::Session;
use crate::profile::{FriendResult, Record, Sender};
use crate::replay::{CodeError, Mark};
use crate::text::{Message, Text, phrase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// It stays the same while rows are renamed and deleted.
    pub id: u64,
    /// From 1. Equal results share one.
    pub place: usize,
    pub name: Name,
    /// Of each of a friend's results. The player has none.
    pub senders: Vec<Sender>,
    pub best: Figure,
    first: Option<Figure>,
    /// The name that came with the best, and its code.
    ghost: Option<(Name, String)>,
    mark: Mark,
}

impl Standing {
    pub const fn is_own(&self) -> bool {
        self.senders.is_empty()
    }

    /// What stands in for a name that is empty.
    pub const fn stand_in(&self) -> Text {
        if self.is_own() { Text::You } else { Text::AFriend }
    }

    /// Unless it is also the best.
    pub fn first(&self) -> Option<Message> {
        self.first.filter(|&first| first != self.best).map(|it| phrase::first_is(it.with_unit()))
    }

    /// `None` once the ghost has gone to make room.
    pub fn run(&self, plan: Plan) -> Option<Result<SharedRun, CodeError>> {
        let (name, code) = self.ghost.as_ref()?;
        let run = |recording| SharedRun { recording, sender: Some(*name), daily: plan.daily() };
        Some(code.parse().map(run))
    }

    pub const fn has_ghost(&self) -> bool {
        self.ghost.is_some()
    }
}

/// The best first, and none unless there is a friend. Deleted rows that can be undone keep their place.
pub fn standings(session: &Session, plan: Plan, undoable: &[Sender]) -> Vec<Standing> {
    let profile = session.store().profile();
    let Some(table) = session.store().friends(&plan).filter(|it| !it.results().is_empty()) else {
        return Vec::new();
    };
    let setup = Setup::new(plan.params()).unwrap_or_default();
    let params = *setup.params();
    let row = |id, name, best: Mark, first: Option<Mark>| Standing {
        id,
        place: 0,
        name,
        senders: Vec::new(),
        best: Figure::of_mark(&params, best),
        first: first.map(|first| Figure::of_mark(&params, first)),
        ghost: None,
        mark: best,
    };
    let mut friends = IndexMap::<String, Standing>::new();
    let is_shown = |it: &FriendResult| !it.is_deleted() || undoable.contains(&it.sender());
    for (result, id) in table.results().iter().zip(1..).filter(|(it, _)| is_shown(it)) {
        let (sender, mark) = (result.sender(), result.mark());
        let name = profile.preferences.name_for(&signed(sender, table.results()));
        let friend = friends.entry(Sender { name, ..sender }.id());
        let friend = friend.or_insert_with(|| row(id, name, mark, Some(mark)));
        friend.senders.push(sender);
        if mark >= friend.mark {
            (friend.mark, friend.best) = (mark, Figure::of_mark(&params, mark));
            friend.ghost = result.code.clone().map(|code| (sender.name, code));
        }
    }
    let record = profile.records.get(&plan.record_key(&setup)).filter(|_| !friends.is_empty());
    let own = record
        .and_then(own_marks)
        .map(|(best, first)| row(0, profile.preferences.name, best, first));
    ranked(friends.into_values().chain(own).collect())
}

/// A friend may send a run without a name, and then again with one.
fn signed(sender: Sender, results: &[FriendResult]) -> Sender {
    let is_signed = |other: &Sender| other.run == sender.run && !other.name.is_empty();
    let signed =
        sender.name.is_empty().then(|| results.iter().map(FriendResult::sender).find(is_signed));
    signed.flatten().unwrap_or(sender)
}

/// The best, and the first if it is known.
fn own_marks(record: &Record) -> Option<(Mark, Option<Mark>)> {
    let first = record.first.and_then(|first| first.mark);
    let best = Mark { score: record.best, ms: record.best_ms.unwrap_or(u64::MAX) };
    let furthest = Mark { score: record.furthest, ms: u64::MAX };
    let scored = [best, furthest].into_iter().filter(|mark| mark.score > 0);
    Some((scored.chain(first).max()?, first))
}

/// Ties go by name, so that every device has the same order.
fn ranked(mut rows: Vec<Standing>) -> Vec<Standing> {
    rows.sort_unstable_by(|a, b| {
        (b.mark, a.name.as_str(), a.id).cmp(&(a.mark, b.name.as_str(), b.id))
    });
    for place in 0..rows.len() {
        rows[place].place = rows.partition_point(|row| row.mark > rows[place].mark) + 1;
    }
    rows
}
