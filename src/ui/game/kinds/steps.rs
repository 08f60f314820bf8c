//! Undo, and a puzzle's hint.

use leptos::prelude::*;

use crate::journey::Hint;
use crate::play::{Command, KindSummary, StepsSummary};
use crate::text::Text;
use crate::ui::board::Tile;
use crate::ui::parts::Button;
use crate::ui::sprite::Sprite;
use crate::ui::state::{Controller, Slot, use_session};

pub fn view(slot: Slot, kind: KindSummary) -> Option<AnyView> {
    let KindSummary::Steps(steps) = kind else { return None };
    match slot {
        Slot::OverSnakes => Some(view! { <HintMark /> }.into_any()),
        Slot::Controls => Some(view! { <StepControls steps /> }.into_any()),
        _ => None,
    }
}

#[component]
fn StepControls(steps: StepsSummary) -> impl IntoView {
    let controller: Controller = expect_context();
    // Not in a `<Show>`, which a new summary would make afresh, taking the focus off the button.
    let puzzle_buttons = steps.gives_hints.then(|| {
        view! {
            <Button
                action="start-over"
                label=Text::Restart
                icon="#icon-again"
                on_press=move || controller.send(Command::StartOver)
            />
            <Button
                action="hint"
                label=Text::Hint
                icon="#icon-hint"
                on_press=move || controller.send(Command::Hint)
            />
        }
    });
    view! {
        <div class="step-controls">
            {puzzle_buttons}
            <Button
                action="undo"
                class="button undo"
                label=Text::Undo
                icon="#icon-undo"
                on_press=move || controller.send(Command::Undo)
                attr:aria-disabled=(!steps.can_undo).to_string()
            />
        </div>
    }
}

/// On the cell that a hint points to.
#[component]
fn HintMark() -> impl IntoView {
    let target = use_session(|session| {
        let KindSummary::Steps(StepsSummary { hint: Some(Hint::Go(way)), .. }) =
            session.play().kind()
        else {
            return None;
        };
        Some((session.play().game().scene().landing(Some(way)).ok()?, way))
    });
    move || {
        target.get().map(|(cell, way)| {
            view! {
                <Tile class=format!("hinted {}", way.name()) cell>
                    <Sprite href="#icon-arrow" class="icon" />
                </Tile>
            }
        })
    }
}
