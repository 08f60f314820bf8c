//! What a person in the arena has to press. The arena itself is drawn by `ui::arena`.

use leptos::prelude::*;

use super::skill::SkillChoice;
use crate::play::{Command, KindSummary};
use crate::text::Text;
use crate::ui::parts::Button;
use crate::ui::sprite::Icon;
use crate::ui::state::{Controller, Inputs, Slot};
use crate::ui::words::say;

pub fn view(slot: Slot, kind: KindSummary) -> Option<AnyView> {
    match (kind, slot) {
        (KindSummary::Arena, Slot::ByPad) => Some(view! { <BoostKey /> }.into_any()),
        (KindSummary::Arena, Slot::Card) => Some(view! { <SkillChoice /> }.into_any()),
        (KindSummary::Arena, Slot::Afterwards) => Some(view! { <WatchButton /> }.into_any()),
        _ => None,
    }
}

/// `input::pointers` presses it for fingers and mice, as it does the pad.
#[component]
fn BoostKey() -> impl IntoView {
    let (controller, Inputs { held_keys, .. }) = (expect_context::<Controller>(), expect_context());
    let is_held = held_keys.follow(|held| held.contains(&Command::Boost(true)));
    Effect::new(move || {
        if !is_held.get() {
            controller.send(Command::Boost(false));
        }
    });
    // A keyboard's or a screen reader's click cannot be held, so it is a tap.
    let tap = move |_| {
        controller.send(Command::Boost(true));
        controller.send(Command::Boost(false));
    };
    view! {
        <button
            type="button"
            class="pad-key boost"
            data-action="boost"
            data-held=move || is_held.get().to_string()
            aria-label=say(Text::Boost)
            on:click=tap
            on:touchstart=|event| event.prevent_default()
        >
            <Icon href="#icon-bolt" />
        </button>
    }
}

#[component]
fn WatchButton() -> impl IntoView {
    let controller: Controller = expect_context();
    view! { <Button action="watch" label=Text::WatchAgain icon="#icon-play" on_press=move || controller.watch() /> }
}
