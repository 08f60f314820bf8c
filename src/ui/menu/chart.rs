//! The latest scores as bars, from the oldest to the newest.

use leptos::prelude::*;

use crate::link::Plan;
use crate::profile::Replay;
use crate::text::Text;
use crate::ui::state::use_session;
use crate::ui::words::say;

/// Any more, and their numbers would not fit a phone.
const BARS: usize = 12;

#[component]
pub fn Chart() -> impl IntoView {
    let scores: Memo<Vec<u32>> = use_session(|session| {
        let is_solo = |replay: &&Replay| {
            Plan::from_stored(&replay.setup).is_some_and(|plan| plan.params().lineup.is_alone())
        };
        session
            .store()
            .replay_list()
            .recent()
            .filter(is_solo)
            .take(BARS)
            .map(|replay| replay.score)
            .collect()
    });
    let bars = move || {
        let top = scores.get().into_iter().max().unwrap_or(0).max(1);
        let bar = |score: u32| {
            let share = (u64::from(score) * 100 / u64::from(top)).to_string();
            view! { <li style=("--percent", share)>{score}</li> }
        };
        scores.get().into_iter().rev().map(bar).collect_view()
    };
    let has_too_few = move || scores.read().len() < 2;
    view! {
        <section hidden=has_too_few>
            <h2>{say(Text::RecentScores)}</h2>
            <ol id="chart" class="chart">
                {bars}
            </ol>
        </section>
    }
}
