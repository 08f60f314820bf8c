//! The places that an occasion can fill.

use leptos::prelude::*;

use super::challenge::{Brief, Par};
use crate::play::{Occasion, Progress};
use crate::text::Text;
use crate::ui::game::leave::LeaveButton;
use crate::ui::parts::Button;
use crate::ui::state::{Controller, use_summary};
use crate::ui::words::say;

/// Of a stage or a puzzle that people play.
pub fn use_progress() -> Memo<Option<Progress>> {
    let summary = use_summary();
    Memo::new(move |_| {
        summary.with(|it| it.occasion.progress().filter(|_| it.kind.is_steered_by_hand()))
    })
}

/// A row of its own, at the top.
#[component]
pub fn OccasionBanner() -> impl IntoView {
    let progress = use_progress();
    move || progress.get().map(|progress| view! { <Brief progress /> })
}

/// Beside the clock.
#[component]
pub fn OccasionMark() -> impl IntoView {
    let progress = use_progress();
    move || progress.get().map(|progress| view! { <Par progress /> })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Controls {
    Edit,
    TakenOver,
}

/// After those of the kind.
#[component]
pub fn OccasionControls() -> impl IntoView {
    let (controller, summary) = (expect_context::<Controller>(), use_summary());
    let controls = Memo::new(move |_| match summary.read().occasion {
        Occasion::Free(_) => summary.read().setup.map().map(|_| Controls::Edit),
        Occasion::TakenOver => Some(Controls::TakenOver),
        Occasion::Daily(_) | Occasion::Challenge(_) => None,
    });
    let edit = move || {
        let setup = summary.read().setup;
        controller.open_editor(|editor| editor.open_map_of(setup.params()));
    };
    move || {
        controls.get().map(|controls| match controls {
            Controls::Edit => {
                view! { <Button action="edit" label=Text::Edit on_press=edit /> }.into_any()
            }
            // As tall as the autopilot's row, so that the board does not move in mid-game.
            Controls::TakenOver => view! {
                <div class="watch-controls">
                    <p class="badge">{say(Text::YouSteer)}</p>
                    <LeaveButton />
                </div>
            }
            .into_any(),
        })
    }
}
