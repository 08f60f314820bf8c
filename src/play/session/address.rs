//! What the address bar shows, so that a reload or a bookmark leads to what is on screen.

use super::Play;
use crate::link::{Choice, Plan, fragment_of};

/// A longer one takes the browser too long to put in the address bar.
const LONGEST_CODE: usize = 500_000;

/// The query and the fragment. Most games need none, since a plain address brings back the latest.
pub fn address_of(play: &Play) -> String {
    let sender = play.sender().map(|sender| sender.name);
    let fragment = |marker, code: &str| {
        (code.len() <= LONGEST_CODE).then(|| fragment_of(sender, marker, code))
    };
    let Some(attempt) = play.attempt() else {
        let challenge = sender.and_then(|_| fragment("replay", &play.recording().to_string()));
        return challenge.unwrap_or_default();
    };
    let race = attempt.origin.race().and_then(|code| fragment("race", code));
    match (race, attempt.origin.plan) {
        (Some(race), Plan::Daily(date)) => format!("?daily={date}{race}"),
        (Some(race), _) => race,
        (None, Plan::Challenge(challenge)) => format!("?{}", challenge.query()),
        (None, Plan::Choice(Choice { params, .. }) | Plan::Trial(params)) => {
            params.map_code().map(|code| format!("#map={code}")).unwrap_or_default()
        }
        (None, Plan::Daily(_)) => String::new(),
    }
}
