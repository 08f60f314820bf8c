//! The versioned JSON form of everything stored or exported.
//!
//! The latest version is today's types as they stand, and frozen fixtures hold them to it. Each
//! earlier version has a module of its own, which converts to them.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Pauses, ReadError};
use crate::engine::{Params, Random};
use crate::link::{Plan, parse_date};

/// The version that gets written. `docs/formats.md` says when to raise it.
const VERSION: u32 = 3;

/// A document's `data`, or a field of that which is read by itself.
pub trait Part: Sized {
    async fn read(json: &str, reader: &mut Reader<'_>) -> Result<Self, ReadError>;
}

pub trait Document: Part + Serialize {
    /// Its `format` field, and how its key in storage begins.
    const FORMAT: &'static str;
    /// If so, one entry from a newer release leaves all of it alone.
    const IS_WRITTEN_BACK: bool = true;
}

/// An item of a list. Each is read by itself, so that damage to it spoils nothing else.
pub trait Entry: DeserializeOwned {
    type Version1: DeserializeOwned + Into<Self>;
    type Version2: DeserializeOwned + Into<Self>;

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

pub struct Reader<'a> {
    pub version: u32,
    damage: Vec<Damage>,
    pauses: &'a mut Pauses,
}

impl Reader<'_> {
    /// A part that cannot be read counts as one damaged entry, and so does a missing one that is needed.
    pub async fn part<T: Part + Default>(&mut self, json: Option<&RawValue>, is_needed: bool) -> T {
        if json.is_none() && !is_needed {
            return T::default();
        }
        let text = json.map_or("null", RawValue::get);
        self.pauses.pause_if_late().await;
        T::read(text, self).await.unwrap_or_else(|error| {
            self.damage.push(Damage { error, text: text.into() });
            T::default()
        })
    }

    /// Hands each sound one to `take`.
    pub async fn entries<T: Entry>(&mut self, list: &[&RawValue], mut take: impl FnMut(T)) {
        for (json, number) in list.iter().zip(1..) {
            self.pauses.pause_if_late().await;
            self.entry(json, number).into_iter().for_each(&mut take);
        }
    }

    pub fn entry<T: Entry>(&mut self, json: &RawValue, number: usize) -> Option<T> {
        let entry = match self.version {
            1 => parse::<T::Version1>(json.get()).map(Into::into),
            2 => parse::<T::Version2>(json.get()).map(Into::into),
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
pub async fn read<T: Document>(
    text: &str,
    pauses: &mut Pauses,
) -> Result<(T, Vec<Damage>), ReadError> {
    pauses.pause_if_late().await;
    let Wrapped { version, data, .. } = unwrap(text.trim_start_matches('\u{feff}'), T::FORMAT)?;
    pauses.pause_if_late().await;
    let mut reader = Reader { version, damage: Vec::new(), pauses };
    let document = match version {
        0 => return Err(ReadError::Incomplete),
        1..=VERSION => T::read(data.map_or("null", RawValue::get), &mut reader).await?,
        _ => return Err(ReadError::Newer),
    };
    if T::IS_WRITTEN_BACK && reader.damage.iter().any(|damage| damage.error == ReadError::Newer) {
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

pub fn check_code(code: &str, damage: ReadError) -> Result<(), ReadError> {
    crate::replay::verify(code).map_err(|error| damage.unless_newer(error))
}

/// There can be thousands, so a map's checksum stands for its drawing, and a daily's date for its rules.
pub fn check_setup(query: &str, number: usize) -> Result<(), ReadError> {
    let is_sound = match query.split_once('=') {
        Some(("map", code)) => Params::verify_map_code(code).is_ok(),
        Some(("daily", date)) if parse_date(date).is_some() => true,
        _ => Plan::from_stored(query).is_some(),
    };
    is_sound.then_some(()).ok_or(ReadError::BadSetup(number))
}

/// Of a game, a map or a device. It is small enough for any tool that reads JSON.
pub const fn draw_id(random: &mut Random) -> u64 {
    random.next_u64() >> 12
}

/// The same on every device.
pub fn derived_id(id: u64, name: &str) -> u64 {
    draw_id(&mut Random::stream(id, name, 0))
}

/// What most entries lack is left out of them.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
