//! The versioned JSON form of everything stored or exported.
//!
//! The latest version is today's types as they stand, and frozen fixtures hold them to it. Each
//! earlier version has a module of its own, which converts to them.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::ReadError;
use crate::engine::Random;
use crate::link::Plan;
use crate::replay::CodeError;

/// The version that gets written. `docs/formats.md` says when to raise it.
const VERSION: u32 = 2;

pub trait Document: Serialize + Sized {
    /// Its `format` field, and its key in storage.
    const FORMAT: &'static str;

    /// Reads the JSON of its `data` field.
    fn read(data: &str, reader: &mut Reader) -> Result<Self, ReadError>;
}

/// A part of a document that is read by itself, so that damage to it spoils nothing else.
pub trait Entry: DeserializeOwned {
    type Version1: DeserializeOwned + Into<Self>;

    /// Checks what the types alone cannot. The number is its place in its list, from 1.
    fn check(&self, _number: usize) -> Result<(), ReadError> {
        Ok(())
    }
}

/// An entry that was left out.
pub struct Damage {
    pub error: ReadError,
    pub text: String,
}

pub struct Reader {
    pub version: u32,
    damage: Vec<Damage>,
}

impl Reader {
    pub fn entries<T: Entry>(&mut self, list: &[&RawValue]) -> Vec<T> {
        list.iter().zip(1..).filter_map(|(entry, number)| self.entry(entry, number)).collect()
    }

    pub fn entry<T: Entry>(&mut self, json: &RawValue, number: usize) -> Option<T> {
        let entry = match self.version {
            1 => parse::<T::Version1>(json.get()).map(Into::into),
            _ => parse::<T>(json.get()),
        };
        let checked = entry.and_then(|entry| entry.check(number).map(|()| entry));
        checked.map_err(|error| self.damage.push(Damage { error, text: json.get().into() })).ok()
    }
}

/// The wrapping, which is the same in every version.
#[derive(Serialize, Deserialize)]
struct Wrapped<T> {
    format: String,
    version: u32,
    data: Option<T>,
}

pub fn write<T: Document>(data: &T) -> String {
    #[expect(clippy::expect_used, reason = "only a map whose keys are not text can fail")]
    serde_json::to_string(&Wrapped { format: T::FORMAT.into(), version: VERSION, data: Some(data) })
        .expect("a document holds no such map")
}

/// All that is sound in a document, and the entries that are not.
pub fn read<T: Document>(text: &str) -> Result<(T, Vec<Damage>), ReadError> {
    let Wrapped { version, data, .. } = unwrap(text.trim_start_matches('\u{feff}'), T::FORMAT)?;
    let mut reader = Reader { version, damage: Vec::new() };
    let document = match version {
        0 => return Err(ReadError::Incomplete),
        1..=VERSION => T::read(data.map_or("null", RawValue::get), &mut reader)?,
        _ => return Err(ReadError::Newer),
    };
    if reader.damage.iter().any(|damage| damage.error == ReadError::Newer) {
        return Err(ReadError::Newer);
    }
    Ok((document, reader.damage))
}

fn unwrap<'a>(text: &'a str, format: &str) -> Result<Wrapped<&'a RawValue>, ReadError> {
    match serde_json::from_str::<Wrapped<_>>(text) {
        Ok(wrapped) if wrapped.format == format => Ok(wrapped),
        _ if text.trim().is_empty() => Err(ReadError::Empty),
        _ if serde_json::from_str::<IgnoredAny>(text).is_ok() => Err(ReadError::Foreign),
        _ => Err(ReadError::NotJson),
    }
}

pub fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, ReadError> {
    serde_json::from_str(json).map_err(|_| ReadError::Incomplete)
}

pub fn check_code(code: &str, number: usize) -> Result<(), ReadError> {
    crate::replay::verify(code).map_err(|error| bad_code(error, number))
}

pub const fn bad_code(error: CodeError, number: usize) -> ReadError {
    match error {
        CodeError::Newer => ReadError::Newer,
        _ => ReadError::BadReplay(number),
    }
}

pub fn check_setup(query: &str, number: usize) -> Result<(), ReadError> {
    Plan::from_stored(query).map(drop).ok_or(ReadError::BadSetup(number))
}

/// Of a game or a map. It is small enough for any tool that reads JSON.
pub fn new_id(salt: u64, name: &str, is_taken: impl Fn(u64) -> bool) -> u64 {
    let mut random = Random::stream(salt, name, 0);
    loop {
        let id = random.next_u64() >> 12;
        if !is_taken(id) {
            return id;
        }
    }
}

/// A count that most entries lack is left out of them.
pub const fn is_zero(count: &u32) -> bool {
    *count == 0
}
