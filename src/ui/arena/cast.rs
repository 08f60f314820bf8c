//! Which hat means which character, for a player who has paused.

use leptos::prelude::*;

use crate::rival::arena::Character;
use crate::ui::words::say;

#[component]
pub fn Cast() -> impl IntoView {
    let row = |character: Character| {
        let (label, line) = character.words()?;
        let name: &str = character.into();
        Some(view! { <li data-character=name><b>{say(label)}</b>" "{say(line)}</li> })
    };
    view! { <ul id="cast">{Character::OF_COMPUTERS.map(row)}</ul> }
}
