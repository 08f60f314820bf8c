//! What an address asks for.

pub mod daily_name;

mod choice;
mod daily;
mod date;
mod error;
mod mend;
mod name;
mod plan;
mod shared_run;

#[cfg(test)]
mod tests;

pub use choice::Choice;
pub use date::{Day, date_at, parse_date};
pub use error::LinkError;
pub use name::Name;
pub use plan::Plan;
pub use shared_run::{SharedRun, fragment_of, sender_in};

use time::Date;

use crate::code::envelope::has_marker;
use crate::engine::{Params, SetupProblem, pairs};
use crate::replay::{CodeError, Recording};
use crate::text::decoded;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// It holds none of our parameters.
    Plain,
    Editor,
    Game(Plan),
    Replay(Recording),
    /// A challenge, which waits to be raced or watched.
    Invitation(SharedRun),
    Race(SharedRun),
}

impl Link {
    /// Reads `location.search` and `location.hash`.
    pub fn parse(query: &str, fragment: &str, today: Date) -> Result<Self, LinkError> {
        // A whole replay can be megabytes long, and needs none of the mending below.
        if let Some(Ok(recording)) = fragment.strip_prefix("#replay=").map(str::parse) {
            return Ok(Self::Replay(recording));
        }
        let race = |recording, sender| {
            let plan = read_query(&mend::with_plain_separators(query), today)?;
            Ok(Self::Race(SharedRun { recording, sender, daily: plan.and_then(|it| it.daily()) }))
        };
        if let Some(Ok(recording)) = fragment.strip_prefix("#race=").map(str::parse) {
            return race(recording, None);
        }
        let address = mend::without_line_breaks(&format!("{query}{fragment}"));
        let address = mend::with_plain_separators(&address);
        let words = decoded(&address).to_ascii_lowercase().replace(' ', "");
        if let sender @ Some(_) = sender_in(&address) {
            let run = SharedRun { sender, ..address.parse::<Recording>()?.into() };
            let is_race = !words.contains("&replay=");
            return if is_race { race(run.recording, sender) } else { Ok(Self::Invitation(run)) };
        }
        if words.ends_with("#replay") || words.contains("#by=") && !words.contains("replay=") {
            return Err(CodeError::CutShort.into());
        }
        if words.contains("#replay") {
            return Ok(Self::Replay(address.parse()?));
        }
        if words.contains("#race=") {
            return race(address.parse()?, None);
        }
        let query = address.split('#').next().unwrap_or_default();
        if words.contains("#map=") || words.contains("&map=") || words.ends_with("#map") {
            let params = Params::from_map_code(if words.ends_with("#map") { "" } else { &address });
            let choice = read_query(query, today).ok().flatten().and_then(|plan| plan.choice());
            let choice =
                choice.unwrap_or_default().with_map(params.map_err(SetupProblem::MapCode)?);
            return Ok(Self::Game(Plan::Choice(choice)));
        }
        if pairs(&mend::mended(query)).any(|(name, _)| mend::without_what_follows(&name) == "edit")
        {
            return Ok(Self::Editor);
        }
        match read_query(query, today)? {
            Some(plan) => Ok(Self::Game(plan)),
            // Some services turn the `#` into a `?`.
            None => Ok(address.parse().map_or(Self::Plain, Self::Replay)),
        }
    }
}

/// The map that a text links to or is the code of, or what is wrong with that. `None` for other text.
pub fn map_in(text: &str) -> Option<Result<Params, CodeError>> {
    let read = Params::from_map_code(text);
    (read.is_ok() || has_marker(text, &["map="])).then_some(read)
}

fn read_query(query: &str, today: Date) -> Result<Option<Plan>, LinkError> {
    match Plan::parse(query, today) {
        Ok(Some(plan)) => Ok(Some(plan)),
        _ => Plan::parse(&mend::mended(query), today),
    }
}
