//! The score, the level, the best, and the menu button.

use leptos::html;
use leptos::prelude::*;

use super::board::{BoardState, EachRound};
use super::button::Button;
use super::controller::Controller;
use super::hooks::{say, use_language, use_summary};
use super::keeping::use_has_unsaved;
use super::toast::Toast;
use super::versus::Scoreboard;
use crate::browser::Animation;
use crate::play::{Feat, Summary};
use crate::text::Text;

const JUMP: &str =
    r#"{"transform": ["none", "translateY(-12%) scale(1.45)", "scale(1.15)", "none"]}"#;
const JUMP_MS: u32 = 280;

#[component]
pub fn Hud() -> impl IntoView {
    let controller: Controller = expect_context();
    let summary = use_summary();
    let open_menu = move || controller.open_menu();
    view! {
        <div class="hud" data-new-best=move || (summary.read().feat == Some(Feat::NewBest)).to_string()>
            <Show when=move || summary.read().standing.is_some() fallback=Figures>
                <Scoreboard />
            </Show>
            <div class="toasts">
                <EachRound>
                    <Toast />
                </EachRound>
            </div>
            <Button action="menu" label=say(Text::Menu) icon="#icon-menu" on_press=open_menu class:unsaved=use_has_unsaved() />
        </div>
    }
}

#[component]
fn Figures() -> impl IntoView {
    let (summary, language) = (use_summary(), use_language());
    let score_label = Signal::derive(move || match summary.read().goal() {
        Some(goal) => language.get().fill(Text::OutOf, &[&goal]),
        None => language.get().say(Text::Score).into(),
    });
    let label = move |text| Signal::derive(move || language.get().say(text).to_owned());
    let best_label = Signal::derive(move || {
        let text = match summary.read().goal() {
            Some(_) if summary.read().setup.is_by_step() => Text::BestSteps,
            Some(_) => Text::BestSeconds,
            None => Text::Best,
        };
        language.get().say(text).to_owned()
    });
    view! {
        <div class="figures">
            <Figure
                id="score"
                label=score_label
                select=|summary| summary.score.to_string()
                jumps=true
            />
            <Show when=move || summary.read().level.is_some()>
                <Figure
                    id="level"
                    label=label(Text::Level)
                    select=|summary| summary.level.unwrap_or(0).to_string()
                />
            </Show>
            <Figure id="best" label=best_label select=best />
        </div>
    }
}

/// A sprint's is in seconds, or in steps.
fn best(summary: &Summary) -> String {
    match summary.goal().and(summary.best_ms) {
        Some(ms) => match summary.setup.params().speed.steps_in(ms) {
            Some(steps) => steps.to_string(),
            None => format!("{}.{}", ms / 1000, ms / 100 % 10),
        },
        None => summary.best.to_string(),
    }
}

#[component]
fn Figure(
    id: &'static str,
    label: Signal<String>,
    select: fn(&Summary) -> String,
    /// For joy, each time the score rises.
    #[prop(optional)]
    jumps: bool,
) -> impl IntoView {
    let board: BoardState = expect_context();
    let summary = use_summary();
    let digits = move || select(&summary.read());
    let element = NodeRef::<html::B>::new();
    let mut jump = Animation::new(JUMP);
    Effect::new(move |before: Option<u32>| {
        let now = summary.read().score;
        let has_risen = before.is_some_and(|before| now > before);
        if let Some(element) = element.get().filter(|_| jumps && has_risen && board.is_lively()) {
            jump.play(&element, Some(JUMP_MS));
        }
        now
    });
    view! {
        <p class="figure">
            <span prop:textContent=label></span>
            // A translator replaces text nodes, so text that changes is set whole, here as elsewhere.
            <b
                node_ref=element
                id=id
                translate="no"
                style=("--digits", move || digits().len().to_string())
                prop:textContent=digits
            ></b>
        </p>
    }
}
