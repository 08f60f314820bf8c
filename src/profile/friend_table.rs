//! The results that friends have sent for one daily, stage or puzzle.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::document::{self, Document, Entry, Part, Reader, check_code, is_default};
use super::map_list::Joined;
use super::storage::Merge;
use super::{ReadError, Sender};
use crate::link::{Name, Plan};
use crate::replay::Mark;

const MOST_RESULTS: usize = 400;
/// That of a game of several hours.
const LONGEST_GHOST: usize = 20_000;

/// Its fields lie flat, since there can be tens of thousands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FriendResult {
    name: Name,
    run: u32,
    score: u32,
    ms: u64,
    /// The run's, until it goes to make room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    /// Deleting it adds one, and so does bringing it back. So the later of two states is known.
    #[serde(default, skip_serializing_if = "is_default")]
    flips: u32,
}

impl FriendResult {
    pub fn new(Sender { name, run }: Sender, Mark { score, ms }: Mark, code: String) -> Self {
        Self { name, run, score, ms, code: (code.len() <= LONGEST_GHOST).then_some(code), flips: 0 }
    }

    pub const fn sender(&self) -> Sender {
        Sender { name: self.name, run: self.run }
    }

    pub const fn mark(&self) -> Mark {
        Mark { score: self.score, ms: self.ms }
    }

    pub const fn is_deleted(&self) -> bool {
        self.flips % 2 == 1
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct FriendTable {
    /// The query of its plan.
    pub(super) game: String,
    /// In the order in which they came.
    pub(super) results: Vec<FriendResult>,
}

/// The game that a plan's table is kept under. Only where everyone plays the same game is there one.
pub fn table_of(plan: &Plan) -> Option<String> {
    plan.has_fixed_seed().then(|| plan.to_string())
}

impl FriendTable {
    pub fn results(&self) -> &[FriendResult] {
        &self.results
    }

    /// Its link has been opened, which also brings back one that was deleted.
    pub fn welcome(&mut self, result: FriendResult) {
        let sender = result.sender();
        self.join(result);
        self.set_deleted(&[sender], false);
    }

    pub fn set_deleted(&mut self, senders: &[Sender], is_deleted: bool) {
        for result in self.results.iter_mut().filter(|it| senders.contains(&it.sender())) {
            result.flips = result.flips.wrapping_add((result.is_deleted() != is_deleted).into());
        }
    }

    /// A file knows nothing of what was deleted here.
    pub(super) fn import(&mut self, result: FriendResult) -> Joined {
        match self.results.iter().find(|ours| ours.sender() == result.sender()) {
            Some(ours) if ours.is_deleted() => Joined::Deleted,
            _ => self.join(FriendResult { flips: 0, ..result }),
        }
    }

    /// In a full table, it takes the place of one that was deleted, or else of the lowest.
    fn join(&mut self, result: FriendResult) -> Joined {
        let is_same = |ours: &&mut FriendResult| ours.run == result.run && ours.name == result.name;
        if let Some(ours) = self.results.iter_mut().find(is_same) {
            let is_later = result.flips > ours.flips;
            (ours.flips, ours.code) =
                (ours.flips.max(result.flips), ours.code.take().or(result.code));
            return if is_later { Joined::Taken } else { Joined::Known };
        }
        if self.results.len() >= MOST_RESULTS {
            let worth =
                |&place: &usize| (!self.results[place].is_deleted(), self.results[place].mark());
            self.results.remove((0..self.results.len()).min_by_key(worth).unwrap_or(0));
        }
        self.results.push(result);
        Joined::Taken
    }
}

impl Entry for FriendResult {
    type Version1 = Self;
    type Version2 = Self;

    fn check(&self, number: usize) -> Result<(), ReadError> {
        self.code.iter().try_for_each(|code| check_code(code, ReadError::BadReplay(number)))
    }
}

#[derive(Deserialize)]
struct Layout<'a> {
    game: String,
    #[serde(borrow)]
    results: Vec<&'a RawValue>,
}

impl Document for FriendTable {
    const FORMAT: &'static str = "snake.friends";
}

impl Part for FriendTable {
    async fn read(data: &str, reader: &mut Reader<'_>) -> Result<Self, ReadError> {
        let Layout { game, results } = document::parse(data)?;
        let game = Plan::from_stored(&game).and_then(|plan| table_of(&plan));
        let mut table = Self { game: game.ok_or(ReadError::Incomplete)?, results: Vec::new() };
        reader.entries(&results, |result| _ = table.join(result)).await;
        Ok(table)
    }
}

/// In an export.
impl Part for Vec<FriendTable> {
    async fn read(json: &str, reader: &mut Reader<'_>) -> Result<Self, ReadError> {
        let mut tables = Self::new();
        for table in document::parse::<Vec<&RawValue>>(json)? {
            tables.push(reader.part::<FriendTable>(Some(table), true).await);
        }
        tables.retain(|table| !table.results.is_empty());
        Ok(tables)
    }
}

impl Merge for FriendTable {
    fn absorb(&mut self, stored: Self) -> bool {
        let ours = std::mem::replace(&mut self.results, stored.results);
        ours.into_iter().map(|it| self.join(it)).filter(|&it| it == Joined::Taken).count() > 0
    }
}
