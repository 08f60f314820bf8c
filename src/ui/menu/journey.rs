//! The journey's map: each world in its own colours, with a path through its stages.

use leptos::prelude::*;

use super::career::use_career;
use crate::browser::page;
use crate::journey::{Challenge, MOST_STARS, STAGES_PER_WORLD, World};
use crate::text::{Message, Text};
use crate::ui::parts::Stars;
use crate::ui::sprite::{BossFace, Icon};
use crate::ui::state::{Controller, use_session};
use crate::ui::words::{say, text};

/// Such as `★ 7 / 24`.
pub fn use_star_count(challenges: Vec<Challenge>) -> Memo<Message> {
    use_session(move |session| {
        let records = &session.store().profile().records;
        let won: usize = challenges.iter().map(|&it| usize::from(records.stars(it))).sum();
        format!("★ {won} / {}", challenges.len() * usize::from(MOST_STARS)).into()
    })
}

#[component]
pub fn JourneyPage() -> impl IntoView {
    let stages: Vec<_> = Challenge::stages().collect();
    let world = |(stages, world): (&[Challenge], World)| {
        let stars = use_star_count(stages.to_vec());
        view! {
            <section class="world" data-palette=world.palette()>
                <h2>{say(world.name())} <small {..text(move || stars.get())}></small></h2>
                <ol>{stages.iter().map(|&stage| view! { <Stop stage /> }).collect_view()}</ol>
            </section>
        }
    };
    Effect::new(|| page::scroll_to(".world [aria-current=step]", true));
    view! {
        <div class="page">{stages.chunks(STAGES_PER_WORLD).zip(World::ALL).map(world).collect_view()}</div>
        <p class="hint footnote">{say(Text::HowStagesOpen)}</p>
    }
}

#[component]
fn Stop(stage: Challenge) -> impl IntoView {
    let controller: Controller = expect_context();
    let stars = use_session(move |session| session.store().profile().records.stars(stage));
    let is_open = use_session(move |session| {
        stage.is_open(&|other| session.store().profile().records.stars(other) > 0)
    });
    let career = use_career();
    let is_next = move || career.read().next_stage() == Some(stage);
    view! {
        <li class:done={move || stars.get() > 0}>
            <button
                type="button"
                class="stop"
                data-stage=stage.number()
                disabled=move || !is_open.get()
                aria-current=move || is_next().then_some("step")
                on:click=move |_| controller.play_challenge(stage)
            >
                <b>{stage.number()}</b>
                {stage.boss().map(|boss| view! { <BossFace boss /> })}
                <Icon href="#icon-lock" />
                {move || view! { <Stars won=stars.get() /> }}
                <small>{say(stage.name())}</small>
            </button>
        </li>
    }
}
