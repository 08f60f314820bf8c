//! What a child who cannot read is shown: a hand, the place that was tapped, a way out, and a cheer.

use leptos::prelude::*;

use crate::engine::Cell;
use crate::play::{KindSummary, LittleSummary};
use crate::ui::game::celebration::Burst;
use crate::ui::sprite::Icon;
use crate::ui::state::Slot;

pub fn view(slot: Slot, kind: KindSummary) -> Option<AnyView> {
    let KindSummary::Little(little) = kind else { return None };
    match slot {
        Slot::OverBoard => Some(view! { <Signs little /> }.into_any()),
        // The styles then let a tap through the card's words, to the board.
        Slot::Card => {
            little.hand.map(|_| view! { <i class="lets-taps-through" hidden></i> }.into_any())
        }
        _ => None,
    }
}

#[component]
fn Signs(little: LittleSummary) -> impl IntoView {
    let LittleSummary { hand, lead, way_out, cheer } = little;
    let arrow = way_out.map(|(way, cell)| {
        view! { <Sign class="sign way-out" cell icon="#icon-arrow" attr:data-way=way.name() /> }
    });
    let cheer = cheer.map(|foods| {
        view! {
            <Burst class="starburst" />
            <p id="cheer">{foods}</p>
        }
    });
    view! {
        // `input::pointers` takes a tap on this for a place to lead the snake to.
        <div class="leads" aria-hidden="true">
            {lead.map(|cell| view! { <Sign class="sign lead" cell /> })}
            {arrow}
            {hand.map(|cell| view! { <Sign class="sign hand" cell icon="#icon-hand" /> })}
            {cheer}
        </div>
    }
}

#[component]
fn Sign(
    class: &'static str,
    cell: Cell,
    #[prop(optional)] icon: Option<&'static str>,
) -> impl IntoView {
    view! {
        <div class=class style=("--x", cell.x.to_string()) style=("--y", cell.y.to_string())>
            {icon.map(|href| view! { <Icon href /> })}
        </div>
    }
}
