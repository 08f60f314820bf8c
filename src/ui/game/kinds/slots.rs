//! The places that a kind of play can fill.

use leptos::prelude::*;

use super::autoplay::AutoplayControls;
use super::replay::ReplayControls;
use super::steps::StepControls;
use super::versus::{Introductions, SkillChoice};
use crate::play::KindSummary;
use crate::ui::state::use_session;

/// In the strip beside the board.
#[component]
pub fn KindControls() -> impl IntoView {
    let kind = use_session(|session| session.play().kind());
    move || match kind.get() {
        KindSummary::Solo | KindSummary::Versus { .. } => None,
        KindSummary::Steps(steps) => Some(view! { <StepControls steps /> }.into_any()),
        KindSummary::Autoplay(autoplay) => Some(view! { <AutoplayControls autoplay /> }.into_any()),
        KindSummary::Replay(replay) => Some(view! { <ReplayControls replay /> }.into_any()),
    }
}

/// Over the board.
#[component]
pub fn KindOverlay() -> impl IntoView {
    let kind = use_session(|session| session.play().kind());
    move || match kind.get() {
        KindSummary::Versus { count } => Some(view! { <Introductions count /> }),
        KindSummary::Solo
        | KindSummary::Steps(_)
        | KindSummary::Autoplay(_)
        | KindSummary::Replay(_) => None,
    }
}

/// On the card.
#[component]
pub fn KindOptions() -> impl IntoView {
    let kind = use_session(|session| session.play().kind());
    move || match kind.get() {
        KindSummary::Versus { .. } => Some(view! { <SkillChoice /> }),
        KindSummary::Solo
        | KindSummary::Steps(_)
        | KindSummary::Autoplay(_)
        | KindSummary::Replay(_) => None,
    }
}
