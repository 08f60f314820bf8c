//! What an address asks for.

mod daily;
mod date;
mod error;
mod plan;

#[cfg(test)]
mod tests;

pub use date::{date_at, parse_date};
pub use error::LinkError;
pub use plan::Plan;

use percent_encoding::percent_decode_str;
use time::Date;

use crate::replay::Recording;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// It holds none of our parameters.
    Plain,
    Game(Plan),
    Replay(Recording),
}

impl Link {
    /// Reads `location.search` and `location.hash`.
    pub fn parse(query: &str, fragment: &str, today: Date) -> Result<Self, LinkError> {
        let opening: String = fragment.trim_start_matches('#').chars().take(32).collect();
        let opening = percent_decode_str(&opening).decode_utf8_lossy().to_ascii_lowercase();
        if opening.trim_start().starts_with("replay") {
            let code = if opening.trim() == "replay" { "" } else { fragment };
            return code.parse().map(Self::Replay).map_err(LinkError::Replay);
        }
        Ok(Plan::parse(query, today)?.map_or(Self::Plain, Self::Game))
    }
}
