//! What goes in each slot. `later` loads this.

use leptos::prelude::*;

use super::cast::Cast;
use super::field::Field;
use super::figures::Figures;
use super::finale::Finale;
use super::map::SmallMap;
use super::news::News;
use super::ranking::Ranking;
use crate::play::State;
use crate::ui::state::{Slot, use_session};

pub fn view(slot: Slot) -> Option<AnyView> {
    match slot {
        Slot::Figures => Some(view! { <Figures /> }.into_any()),
        Slot::Scene => Some(view! { <Field /> }.into_any()),
        Slot::OverBoard => Some(view! { <Overlay /> }.into_any()),
        Slot::Controls => Some(view! { <Ranking /> }.into_any()),
        Slot::ByPad => Some(view! { <SmallMap /> }.into_any()),
        Slot::Card => Some(view! { <Finale /> }.into_any()),
        _ => None,
    }
}

#[component]
fn Overlay() -> impl IntoView {
    let is_paused = use_session(|it| {
        it.play().state() == State::Paused && it.play().kind().has_card(State::Paused)
    });
    view! {
        <div class="over-arena">
            <Show when=move || is_paused.get() fallback=News>
                <Cast />
            </Show>
        </div>
    }
}
