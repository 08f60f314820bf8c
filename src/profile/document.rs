//! The versioned JSON form of everything stored or exported.
//!
//! Today's types are written as they stand. Every version, today's too, is read through a module of
//! its own, so that changing a type cannot change what an old document means.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::ReadError;
use crate::replay::CodeError;

/// The version that gets written. `docs/formats.md` says when to raise it.
const VERSION: u32 = 1;

pub trait Document: Serialize + Sized {
    /// Its `format` field, and its key in storage.
    const FORMAT: &'static str;

    type Version1: DeserializeOwned + Into<Self>;

    /// Checks what the types alone cannot.
    fn check(&self) -> Result<(), ReadError>;
}

/// The wrapping, which is the same in every version.
#[derive(Serialize)]
struct Wrapped<'a, T> {
    format: &'static str,
    version: u32,
    data: &'a T,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Deserialize)]
struct Body<T> {
    data: T,
}

pub fn write<T: Document>(data: &T) -> String {
    #[expect(clippy::expect_used, reason = "only a map whose keys are not text can fail")]
    serde_json::to_string(&Wrapped { format: T::FORMAT, version: VERSION, data })
        .expect("a document holds no such map")
}

pub fn read<T: Document>(text: &str) -> Result<T, ReadError> {
    let text = text.trim_start_matches('\u{feff}');
    let document: T = match read_version(text, T::FORMAT)? {
        0 => return Err(ReadError::Incomplete),
        1 => read_data::<T::Version1>(text)?.into(),
        _ => return Err(ReadError::Newer),
    };
    document.check()?;
    Ok(document)
}

fn read_version(text: &str, format: &str) -> Result<u32, ReadError> {
    match serde_json::from_str::<Header>(text) {
        Ok(header) if header.format == format => Ok(header.version),
        _ if text.trim().is_empty() => Err(ReadError::Empty),
        _ if serde_json::from_str::<IgnoredAny>(text).is_ok() => Err(ReadError::Foreign),
        _ => Err(ReadError::NotJson),
    }
}

fn read_data<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    serde_json::from_str(text).map(|Body { data }| data).map_err(|_| ReadError::Incomplete)
}

pub fn check_code(code: &str, index: usize) -> Result<(), ReadError> {
    crate::replay::verify(code).map_err(|error| bad_code(error, index))
}

pub const fn bad_code(error: CodeError, index: usize) -> ReadError {
    match error {
        CodeError::Newer => ReadError::Newer,
        _ => ReadError::BadReplay(index + 1),
    }
}

pub fn check_setup(query: &str, index: usize) -> Result<(), ReadError> {
    crate::link::Plan::from_stored(query).map(drop).ok_or(ReadError::BadSetup(index + 1))
}
