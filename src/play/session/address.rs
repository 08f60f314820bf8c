//! What the address bar shows, so that a reload or a bookmark leads to what is on screen.

use super::Play;
use crate::link::{Choice, Plan};

/// A longer one takes the browser too long to put in the address bar.
const LONGEST_CODE: usize = 500_000;

/// The query and the fragment. Most games need none, since a plain address brings back the latest.
pub fn address_of(play: &Play) -> String {
    let Some(attempt) = play.attempt() else { return String::new() };
    let race = attempt.origin.race().filter(|code| code.len() <= LONGEST_CODE);
    match (race, attempt.origin.plan) {
        (Some(code), Plan::Daily(date)) => format!("?daily={date}#race={code}"),
        (Some(code), _) => format!("#race={code}"),
        (None, Plan::Challenge(challenge)) => format!("?{}", challenge.query()),
        (None, Plan::Choice(Choice { params, .. }) | Plan::Trial(params)) => {
            params.map_code().map(|code| format!("#map={code}")).unwrap_or_default()
        }
        (None, Plan::Daily(_)) => String::new(),
    }
}
