mod goals;
mod prizes;
mod targets;

use crate::engine::twists::Mode;
use crate::link::Plan;
use crate::profile::{Profile, Record};

fn mode(id: &str) -> &'static Mode {
    Mode::all().find(|mode| mode.id == id).expect(id)
}

/// Of one game of this query, under the key that a real game has.
fn played(query: &str) -> Record {
    let plan = Plan::from_stored(query).expect(query);
    let setup = plan.record_key(&plan.setup(|| unreachable!()).expect(query));
    Record { setup, games: 1.into(), ..Record::default() }
}

fn scored(query: &str, best: u32) -> Record {
    Record { best, best_ms: Some(60_000), ..played(query) }
}

fn starred(query: &str, stars: u32) -> Record {
    Record { stars, ..scored(query, 5) }
}

fn daily(date: &str) -> Record {
    Record { on_the_day: true, ..scored(&format!("daily={date}"), 1) }
}

fn profile(records: impl IntoIterator<Item = Record>) -> Profile {
    let mut profile = Profile::default();
    records.into_iter().for_each(|record| _ = profile.records.insert(record));
    profile
}
