//! The live region for screen readers.

use crate::play::{Phase, Who};
use crate::text::Text;
use leptos::prelude::*;

use super::live::live;
use super::state::State;
use super::words::language;
use crate::browser::now;

/// A score is read out only after this much quiet.
const QUIET_MS: f64 = 3000.0;

#[component]
pub fn Announcer() -> impl IntoView {
    let State { summary, .. } = expect_context();
    let mut said = String::new();
    let mut said_at = 0.0;
    let mut said_for = None;
    let announcement = move || {
        let (summary, language) = (summary.get(), language());
        let situation = Some((summary.phase, summary.who, language));
        let is_playing = summary.phase == Phase::Running && summary.who == Who::Player;
        if said_for != situation {
            (said, said_at, said_for) = (summary.announcement(language), now(), situation);
        } else if is_playing && now() - said_at >= QUIET_MS {
            (said, said_at) = (language.fill(Text::ScoreIs, &[&summary.score]), now());
        }
        said.clone()
    };
    view! { <p class="unseen" aria-live="polite" aria-atomic="true">{live(announcement)}</p> }
}
