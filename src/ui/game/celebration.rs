//! Confetti for a win, and stars for a new best. The style sheet moves them, once.

use leptos::prelude::*;

use crate::engine::Status;
use crate::play::State;
use crate::replay::Verdict;
use crate::ui::state::use_summary;

const PIECES: u32 = 36;

#[component]
pub fn Celebration() -> impl IntoView {
    let summary = use_summary();
    let class = Memo::new(move |_| {
        let summary = summary.read();
        let verdict = summary.chosen_race().map(|race| race.verdict);
        match (summary.state, verdict, summary.status) {
            (State::Ended, ..) if summary.leads_with_the_best() => Some("starburst"),
            (State::Ended, Some(Verdict::Won), _) | (State::Ended, None, Status::Won) => {
                Some("confetti")
            }
            _ => None,
        }
    });
    move || class.get().map(|class| view! { <Burst class /> })
}

#[component]
pub fn Burst(class: &'static str) -> impl IntoView {
    // Multiples of a prime scatter them evenly, with no need for chance.
    let piece = |number: u32| {
        let (place, pace) = ((number * 37 % 100).to_string(), (number * 7 % 10).to_string());
        view! { <i style=("--place", place) style=("--pace", pace)></i> }
    };
    view! { <div class=class>{(0..PIECES).map(piece).collect_view()}</div> }
}
