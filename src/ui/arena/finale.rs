//! What the end card shows: the first three, and the player's length over time.

use leptos::prelude::*;

use super::hooks::{character_of, use_names};
use super::ranking::{Rank, ranks};
use crate::engine::Status;
use crate::text::phrase;
use crate::ui::sprite::ModelFace;
use crate::ui::state::use_session;
use crate::ui::words::{say, text};

#[component]
pub fn Finale() -> impl IntoView {
    let results = use_session(|session| {
        let game = session.play().game();
        let arena = game.arena().filter(|_| game.status() != Status::Playing)?;
        Some((ranks(game.scene()), arena.lengths.clone()))
    });
    move || {
        results.get().map(|(ranks, lengths)| {
            view! {
                <div class="finale">
                    <ol id="podium">{ranks[..3].iter().map(|&rank| view! { <Placed rank /> }).collect_view()}</ol>
                    <LengthChart lengths />
                </div>
            }
        })
    }
}

#[component]
fn Placed(rank: Rank) -> impl IntoView {
    let (Rank { snake, place, length }, names) = (rank, use_names());
    view! {
        <li class=format!("of-{snake}") data-place=place data-character=character_of(snake)>
            <span class="model">
                <ModelFace />
            </span>
            <span {..text(move || names(snake))}></span>
            <b>{length}</b>
        </li>
    }
}

#[component]
fn LengthChart(lengths: Vec<u16>) -> impl IntoView {
    let (longest, last) =
        (lengths.iter().copied().max().unwrap_or(0), lengths.len().saturating_sub(1));
    let points = lengths
        .iter()
        .enumerate()
        .map(|(second, length)| format!("L{second} {}", longest - length));
    view! {
        <figure id="lengths">
            <figcaption>{say(phrase::length_over_time(longest))}</figcaption>
            <svg viewBox=format!("0 0 {last} {longest}") preserveAspectRatio="none" aria-hidden="true">
                <path d=format!("M0 {longest}{}V{longest}z", points.collect::<String>()) />
            </svg>
        </figure>
    }
}
