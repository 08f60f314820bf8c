//! The board's elements, from the bottom up.

use leptos::prelude::*;
use snake::Status;
use snake::engine::Bonus;
use snake::play::{Cue, Phase, Summary};
use snake::text::Text;

use super::Picture;
use super::layer::{Layer, Tiles};
use super::piece::Pieces;
use super::tip::TipView;
use crate::ui::state::State;
use crate::ui::words::{language, say};

#[component]
pub fn Board() -> impl IntoView {
    let State { summary, .. } = expect_context();
    let picture: Picture = expect_context();
    let Picture { size, steps, heading, period_ms, head, tail, .. } = picture;
    let tiles = move |layer: Layer| move || view! { <Tiles layer size=size.get() /> };
    view! {
        <div
            id="board"
            class="board"
            role="img"
            tabindex="-1"
            aria-label=say(Text::Board)
            data-cols=move || size.get().cols.to_string()
            data-rows=move || size.get().rows.to_string()
            data-step=move || steps.get().to_string()
            data-heading=move || heading.get().name()
            data-state=move || state_name(&summary.read())
            data-walls=move || if summary.read().setup.settings().walls { "on" } else { "off" }
        >
            {tiles(picture.ghost)}
            // Only what moves gets the period: a change to it restyles everything below.
            <div class="layer" style=("--step", move || format!("{}ms", period_ms.get()))>
                <Pieces pieces=picture.marks />
                <Pieces pieces=picture.foods />
                <BonusView bonus=picture.bonus />
                <TipView class="segment tail" tip=tail.tip />
                <TipView class="twin tail" tip=tail.twin />
                <TipView class="segment head" tip=head.tip />
                <TipView class="twin front" tip=head.twin />
            </div>
            {tiles(picture.body)}
            <div class="raised">{tiles(picture.fixtures)}</div>
        </div>
        <Toast toast=picture.toast />
    }
}

const fn state_name(summary: &Summary) -> &'static str {
    match (summary.phase, summary.status) {
        (Phase::Ready, _) => "ready",
        (Phase::Running, _) => "running",
        (Phase::Paused, _) => "paused",
        (Phase::Ended, Status::Won) => "won",
        (Phase::Ended, _) => "over",
    }
}

#[component]
fn BonusView(bonus: RwSignal<Option<Bonus>>) -> impl IntoView {
    move || {
        bonus.get().map(|Bonus { cell, steps_left, lifetime }| {
            view! {
                <div
                    class="bonus"
                    data-x=cell.x.to_string()
                    data-y=cell.y.to_string()
                    data-steps-left=steps_left.to_string()
                    style=("--x", cell.x.to_string())
                    style=("--y", cell.y.to_string())
                    style=("--time-left", format!("calc({steps_left} / {lifetime})"))
                />
            }
        })
    }
}

/// It fades by itself. Each toast is a new element, so that its animation runs again.
#[component]
fn Toast(toast: RwSignal<Option<(Cue, u32)>>) -> impl IntoView {
    let words = |(cue, _)| {
        let text = match cue {
            Cue::Bonus(points) => format!("+{points}"),
            Cue::Level(level) => language().fill(Text::LevelIs, &[&level]),
            _ => language().say(Text::NewBest).to_owned(),
        };
        view! { <p class="toast" aria-hidden="true">{text}</p> }
    };
    view! { <For each=move || toast.get() key=|&(_, step)| step children=words /> }
}
