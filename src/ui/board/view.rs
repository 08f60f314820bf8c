//! The board's elements, from the bottom up.

use crate::Status;
use crate::engine::GameEvent;
use crate::engine::Param;
use crate::play::{Phase, PlayEvent, Summary};
use crate::text::Text;
use leptos::prelude::*;

use super::Picture;
use super::layer::{Layer, group_view};
use super::tip::{Role, TipView};
use crate::ui::built::{Built, IntoBuilt};
use crate::ui::live::{dynamic, keyed, live};
use crate::ui::state::State;
use crate::ui::words::{language, say};

#[component]
pub fn Board() -> Built {
    let State { summary, .. } = expect_context();
    let picture @ Picture { steps, period_ms, bonus_left, head, tail, .. } = expect_context();
    let params = move || *summary.read().setup.params();
    let groups = move |layer: Layer| {
        keyed(move || params().size.area(), move || Some(layer.view(params().size)))
    };
    view! {
        <div
            id="board"
            class="board"
            role="img"
            tabindex="-1"
            aria-label=say(Text::Board)
            data-cols=live(move || params().size.cols)
            data-rows=live(move || params().size.rows)
            data-walls=live(move || Param::Walls.text(&params()))
            data-step=live(move || steps.get())
            data-heading=live(move || head.tip.get().map_or("", |tip| tip.faces.name()))
            data-state=live(move || state_name(&summary.read()))
            data-crashed=live(move || matches!(summary.read().status, Status::Lost(_)))
        >
            <div class="faint">{groups(picture.ghost)}</div>
            {groups(picture.body)}
            // Changing a custom property restyles everything below, so these stay off the body.
            <div
                class="pieces"
                style=("--step-ms", live(move || period_ms.get()))
                style=("--bonus-left", live(move || bonus_left.get()))
            >
                {group_view(picture.marks)}
                {group_view(picture.foods)}
                <TipView role=Role::Tail tip=tail.tip />
                <TipView role=Role::TailTwin tip=tail.twin />
                <TipView role=Role::Head tip=head.tip />
                <TipView role=Role::HeadTwin tip=head.twin />
            </div>
            // Over the snake, so that it slides under a portal.
            {groups(picture.fixtures)}
        </div>
        {dynamic(move || picture.toast.get().map(toast))}
    }
    .built()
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

/// It fades by itself, so it needs no timer.
fn toast(cue: PlayEvent) -> impl IntoView {
    let text = match cue {
        PlayEvent::Game(GameEvent::Bonus(points)) => format!("+{points}"),
        PlayEvent::Game(GameEvent::Level(level)) => {
            untrack(language).fill(Text::LevelIs, &[&level])
        }
        _ => untrack(language).say(Text::NewBest).to_owned(),
    };
    view! { <p class="toast" aria-hidden="true">{text}</p> }
}
