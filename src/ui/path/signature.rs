//! The name that the player's challenges are signed with.

use leptos::prelude::*;

use crate::link::Name;
use crate::play::Occasion;
use crate::text::Text;
use crate::ui::state::{Controller, use_session, use_summary};
use crate::ui::words::say;

/// On an end card. The share sheet opens at once, so a game that friends compare asks beforehand,
/// until there is a name. For any other, the styles show it beside the link.
#[component]
pub fn Signature() -> impl IntoView {
    let (controller, summary) = (expect_context::<Controller>(), use_summary());
    let has_no_name = controller.read(|session| session.preferences().name.is_empty());
    let is_compared = summary.with_untracked(|it| {
        let is_among_friends =
            matches!(it.occasion, Occasion::Daily(_)) || it.chosen_race().is_some();
        is_among_friends && it.kind.is_steered_by_hand()
    });
    view! { <OwnName class:asking=has_no_name && is_compared /> }
}

/// It is kept at each letter, since a tap on a button does not end typing on an iPhone.
#[component]
pub fn OwnName() -> impl IntoView {
    let controller: Controller = expect_context();
    let name = use_session(|session| String::from(session.preferences().name));
    let keep = move |event| {
        let name = Name::new(&event_target_value(&event));
        controller.update(|session| session.store_mut().change_preferences(|all| all.name = name));
    };
    view! {
        <input
            type="text"
            name="name"
            class="own-name"
            dir="auto"
            autocomplete="nickname"
            maxlength=Name::MOST_CHARACTERS
            placeholder=say(Text::YourName)
            aria-label=say(Text::YourName)
            value=name
            on:input=keep
        />
    }
}
