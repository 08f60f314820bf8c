//! A line on the latest crash that the player had a part in.

use leptos::prelude::*;

use super::hooks::use_arena;
use crate::engine::Contact;
use crate::engine::arena::{Arena, Life};
use crate::play::State;
use crate::rival::arena::CAST;
use crate::text::{Message, phrase};
use crate::ui::state::use_session;
use crate::ui::words::text;

/// It lasts for as long as the snake that crashed is out.
fn news(arena: &Arena) -> Option<Message> {
    let named = |snake: usize| {
        let (name, character) = CAST[snake];
        character.words().map_or(name.into(), |(label, _)| phrase::with_character(name, label))
    };
    Some(match arena.entrants[0].life {
        Life::Out { contact: Some(Contact::Body(other)), .. } => phrase::cut_off_by(named(other)),
        Life::Out { contact: Some(Contact::Head(other)), .. } => phrase::head_on_with(named(other)),
        Life::Out { obstacle, .. } => obstacle.words(None, false),
        _ => phrase::you_cut_off(
            CAST[arena.entrants.iter().position(|it| it.beaten_by() == Some(0))?].0,
        ),
    })
}

#[component]
pub fn News() -> impl IntoView {
    let (line, is_own) = (
        use_arena(1, |_, arena| news(arena)),
        use_session(|it| it.play().is_steered_by_hand() && it.play().state() == State::Running),
    );
    view! {
        <Show when=move || is_own.get() && line.read().is_some()>
            <p id="arena-news" {..text(move || line.get())}></p>
        </Show>
    }
}
