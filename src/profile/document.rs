//! The versioned JSON form of everything stored or exported.
//!
//! Whatever a release wrote must open whole in every later one. To change a stored type, raise
//! `VERSION`, migrate the older form in `read`, and add a fixture; see `docs/formats.md`.

use miniserde::{Deserialize, Serialize, json};

use crate::replay::CodeError;

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// The browser would not hand the file over.
    Inaccessible,
    TooLarge,
    Empty,
    NotJson,
    /// JSON, but not the kind of document expected.
    Foreign,
    Newer,
    /// A field is missing or has the wrong type.
    Incomplete,
    TooManyEntries,
    /// The setup of this entry, counting from 1, is not one we know.
    BadSetup(usize),
    /// The replay code of this entry, counting from 1, is damaged.
    BadReplay(usize),
}

pub trait Document: Serialize + Deserialize {
    /// Its `format` field, and its key in storage.
    const FORMAT: &'static str;

    /// Checks what the types alone cannot.
    fn check(&self) -> Result<(), ReadError>;
}

#[derive(Deserialize)]
struct AnyObject {}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Deserialize)]
struct Body<T> {
    data: T,
}

pub fn write<T: Document>(document: &T) -> String {
    let data = json::to_string(document);
    format!(r#"{{"format":"{}","version":{VERSION},"data":{data}}}"#, T::FORMAT)
}

pub fn read<T: Document>(text: &str) -> Result<T, ReadError> {
    let text = text.trim_start_matches('\u{feff}');
    check_header(text, T::FORMAT)?;
    let Body::<T> { data } = json::from_str(text).map_err(|_| ReadError::Incomplete)?;
    data.check()?;
    Ok(data)
}

fn check_header(text: &str, format: &str) -> Result<(), ReadError> {
    match json::from_str::<Header>(text) {
        Ok(header) if header.format != format => Err(ReadError::Foreign),
        Ok(header) if header.version > VERSION => Err(ReadError::Newer),
        Ok(header) if header.version == VERSION => Ok(()),
        Ok(_) => Err(ReadError::Incomplete),
        Err(_) if text.trim().is_empty() => Err(ReadError::Empty),
        Err(_) if json::from_str::<AnyObject>(text).is_ok() => Err(ReadError::Foreign),
        Err(_) => Err(ReadError::NotJson),
    }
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
