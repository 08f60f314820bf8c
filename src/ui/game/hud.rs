//! The score, the level, the best, and the menu button.

use leptos::html;
use leptos::prelude::*;

use super::kinds::ArenaSlot;
use super::scoreboard::Scoreboard;
use super::toast::Toast;
use crate::browser::Animation;
use crate::engine::Speed;
use crate::play::{Improvement, Scoring};
use crate::text::{Message, Text, phrase, plain_seconds};
use crate::ui::board::BoardState;
use crate::ui::parts::{Button, use_has_unsaved};
use crate::ui::reactive::Afresh;
use crate::ui::state::{Controller, Page, Slot, use_summary};
use crate::ui::words::text;

const JUMP: &str =
    r#"{"transform": ["none", "translateY(-12%) scale(1.45)", "scale(1.15)", "none"]}"#;
const JUMP_MS: u32 = 280;

#[component]
pub fn Hud() -> impl IntoView {
    let (controller, board): (Controller, BoardState) = (expect_context(), expect_context());
    let summary = use_summary();
    let rounds =
        Memo::new(
            move |_| if let Scoring::Rounds(it) = summary.read().scoring { Some(it) } else { None },
        );
    let figures = move || match rounds.get() {
        Some(rounds) => view! { <Scoreboard rounds /> }.into_any(),
        None => view! { <Figures /> }.into_any(),
    };
    let open_menu = move || controller.open_menu_at(Page::Home);
    view! {
        <div class="hud" data-new-best=move || (summary.read().scoring.improvement() == Some(Improvement::NewBest)).to_string()>
            <ArenaSlot at=Slot::Figures>{figures}</ArenaSlot>
            <div class="toasts">
                <Afresh on=board.layouts>
                    <Toast />
                </Afresh>
            </div>
            <Button action="menu" label=Text::Menu icon="#icon-menu" on_press=open_menu class:unsaved=use_has_unsaved() />
        </div>
    }
}

#[derive(Clone, Default, PartialEq, Eq)]
struct Readings {
    score: u32,
    goal: Option<u16>,
    level: Option<u8>,
    best_label: Option<Text>,
    best: String,
    /// Tools read a sprint's best in seconds, which is not how a clock shows it.
    best_for_tools: Option<String>,
}

impl Readings {
    fn of(scoring: &Scoring) -> Self {
        match *scoring {
            Scoring::Points(it) => Self {
                score: it.score,
                level: it.level,
                best: it.best.to_string(),
                ..Self::default()
            },
            Scoring::Sprint(it) => {
                let plain = |ms| {
                    it.speed
                        .steps_in(ms)
                        .map_or_else(|| plain_seconds(ms), |steps| steps.to_string())
                };
                Self {
                    score: it.score,
                    goal: Some(it.goal),
                    level: it.level,
                    best_label: Some(if it.speed == Speed::Step {
                        Text::BestSteps
                    } else {
                        Text::BestTime
                    }),
                    best: it.best_ms.map_or("–".into(), |ms| it.speed.figure(ms)),
                    best_for_tools: Some(it.best_ms.map_or("0".into(), plain)),
                }
            }
            Scoring::Rounds(_) | Scoring::Placing(_) => Self::default(),
        }
    }
}

#[component]
fn Figures() -> impl IntoView {
    let board: BoardState = expect_context();
    let summary = use_summary();
    let readings = Memo::new(move |_| Readings::of(&summary.read().scoring));
    let read = move |select: fn(&Readings) -> String| Signal::derive(move || readings.with(select));
    let label =
        move |select: fn(&Readings) -> Message| Signal::derive(move || readings.with(select));

    // For joy, the score jumps each time that it rises.
    let (score, mut jump) = (NodeRef::<html::B>::new(), Animation::new(JUMP));
    Effect::new(move |before: Option<u32>| {
        let now = readings.read().score;
        let has_risen = before.is_some_and(|before| now > before);
        if let Some(score) = score.get().filter(|_| has_risen && board.is_lively()) {
            jump.play(&score, Some(JUMP_MS));
        }
        now
    });
    let is_sprint = move || readings.read().best_for_tools.is_some();
    view! {
        <div class="figures">
            <Figure
                id="score"
                label=label(|it| it.goal.map_or(Text::Score.into(), phrase::out_of))
                digits=read(|it| it.score.to_string())
                element=score
            />
            <Show when=move || readings.read().level.is_some()>
                <Figure id="level" label=Text::Level digits=read(|it| it.level.unwrap_or(0).to_string()) />
            </Show>
            <Figure
                id=Signal::derive(move || if is_sprint() { "best-time" } else { "best" })
                label=label(|it| it.best_label.unwrap_or(Text::Best).into())
                digits=read(|it| it.best.clone())
            />
            <Show when=is_sprint>
                <data id="best" hidden {..text(move || readings.get().best_for_tools.unwrap_or_default())}></data>
            </Show>
        </div>
    }
}

#[component]
pub fn Figure(
    #[prop(into)] id: Signal<&'static str>,
    #[prop(into)] label: Signal<Message>,
    digits: Signal<String>,
    #[prop(optional)] element: NodeRef<html::B>,
) -> impl IntoView {
    view! {
        <p class="figure">
            <span {..text(move || label.get())}></span>
            <strong class="digits">
                <b
                    node_ref=element
                    id=id
                    translate="no"
                    style=("--digits", move || digits.get().len().to_string())
                    {..text(move || digits.get())}
                ></b>
            </strong>
        </p>
    }
}
