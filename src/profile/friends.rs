//! Keeping friends' tables. Each has a key of its own, and is read only once it is looked at.

use super::document;
use super::pauses::without_pauses;
use super::room::{game_of, table_key, table_keys};
use super::storage::StoredDocument;
use super::{FriendTable, ImportReport, Pauses, Storage, StorageError};

/// Of all tables together. The ghosts of the oldest go first, and then those tables.
pub const MOST_CHARACTERS: usize = 2_000_000;
pub const MOST_TABLES: usize = 1000;

/// Those that this tab has looked at.
#[derive(Default)]
pub struct OpenTables(Vec<OpenTable>);

struct OpenTable {
    document: StoredDocument<FriendTable>,
    is_changed: bool,
}

fn document_of(game: &str) -> StoredDocument<FriendTable> {
    StoredDocument::new(table_key(game), FriendTable { game: game.into(), results: Vec::new() })
}

impl OpenTables {
    pub fn get(&self, game: &str) -> Option<&FriendTable> {
        self.0.iter().map(|open| &open.document.value).find(|table| table.game == game)
    }

    pub fn open(&mut self, game: &str) {
        if self.get(game).is_none() {
            self.0.push(OpenTable { document: document_of(game), is_changed: false });
        }
    }

    /// The next `settle` stores it.
    pub fn change(&mut self, game: &str) -> Option<&mut FriendTable> {
        let open = self.0.iter_mut().find(|open| open.document.value.game == game)?;
        open.is_changed = true;
        Some(&mut open.document.value)
    }

    pub fn documents(&self) -> impl Iterator<Item = &StoredDocument<FriendTable>> {
        self.0.iter().map(|open| &open.document)
    }

    /// Takes in what other tabs have stored, and stores what has changed here.
    pub async fn settle(
        &mut self,
        storage: &dyn Storage,
        pauses: &mut Pauses,
    ) -> Result<(), StorageError> {
        let mut result = Ok(());
        for OpenTable { document, is_changed } in &mut self.0 {
            let lacks_some = document.refresh(storage, pauses).await == Ok(true);
            if std::mem::take(is_changed) || lacks_some || document.is_unsaved {
                let written = document.write(storage);
                result = result.and(written.and_then(|()| trim(storage, &document.value.game)));
            }
        }
        result
    }

    /// All that are stored or held here, without what was deleted.
    pub fn export(&self, storage: &dyn Storage) -> Vec<FriendTable> {
        let keys = table_keys(storage).unwrap_or_default();
        let others = keys.iter().filter_map(|key| game_of(key)).filter(|it| self.get(it).is_none());
        let mut tables: Vec<_> = others.map(|game| read(storage, game).value).collect();
        tables.extend(self.documents().map(|document| document.value.clone()));
        tables.retain_mut(|table| {
            table.results.retain(|result| !result.is_deleted());
            !table.results.is_empty()
        });
        tables.sort_by(|one, other| one.game.cmp(&other.game));
        tables
    }
}

fn read(storage: &dyn Storage, game: &str) -> StoredDocument<FriendTable> {
    let mut document = document_of(game);
    let _ = without_pauses(async |pauses| document.refresh(storage, pauses).await);
    document
}

/// The latest come first, for as long as there is room.
pub fn import(storage: &dyn Storage, mut tables: Vec<FriendTable>, report: &mut ImportReport) {
    tables.sort_by(|one, other| other.game.cmp(&one.game));
    let mut characters = 0;
    for (place, table) in tables.into_iter().enumerate() {
        let is_within_limits = place < MOST_TABLES && characters < MOST_CHARACTERS;
        if !is_within_limits {
            report.friends_without_room += table.results.len();
            continue;
        }
        characters += document::write(&table).len();
        let mut ours = read(storage, &table.game);
        let joined = table.results.into_iter().map(|it| report.note(ours.value.import(it)));
        let taken = joined.filter(|&is_taken| is_taken).count();
        match ours.write(storage) {
            Ok(()) => report.friends += taken,
            Err(_) => report.friends_without_room += taken,
        }
    }
    if report.friends > 0 {
        let _ = trim(storage, "");
    }
}

/// Brings the tables within their limits. That of the game which is spared stays whole.
fn trim(storage: &dyn Storage, spared: &str) -> Result<(), StorageError> {
    let length_of = |key: &str| storage.get(key).ok().flatten().map_or(0, |text| text.len());
    let mut keys = table_keys(storage)?;
    let (mut tables, mut characters) =
        (keys.len(), keys.iter().map(|key| length_of(key)).sum::<usize>());
    keys.retain(|key| game_of(key) != Some(spared));
    for key in &keys {
        if characters <= MOST_CHARACTERS {
            break;
        }
        let Some(text) = storage.get(key)?.filter(|text| text.contains(r#""code":"#)) else {
            continue;
        };
        let mut document = read(storage, game_of(key).unwrap_or_default());
        document.value.results.iter_mut().for_each(|result| result.code = None);
        let _ = document.write(storage);
        characters = characters.saturating_sub(text.len()) + length_of(key);
    }
    for key in &keys {
        if characters <= MOST_CHARACTERS && tables <= MOST_TABLES {
            break;
        }
        (tables, characters) = (tables - 1, characters.saturating_sub(length_of(key)));
        storage.remove(key)?;
    }
    Ok(())
}
