//! Who sent a run.

use crate::link::Name;
use crate::text::plain;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sender {
    /// As it came.
    pub name: Name,
    /// The checksum of the run's code.
    pub run: u32,
}

impl Sender {
    pub fn of(name: Name, code: &str) -> Self {
        Self { name, run: crate::code::envelope::checksum_in(code) }
    }

    /// What tells one friend from another. Without a name, each run may be somebody else's.
    pub fn id(&self) -> String {
        if self.name.is_empty() { format!("#{}", self.run) } else { plain(self.name.as_str()) }
    }
}
