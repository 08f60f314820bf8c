//! Undo, and a puzzle's hint.

use leptos::prelude::*;

use super::button::Button;
use super::controller::Controller;
use super::hooks::{say, use_summary};
use crate::play::Command;
use crate::text::Text;

#[component]
#[inline(never)]
pub fn StepControls() -> AnyView {
    let controller: Controller = expect_context();
    let summary = use_summary();
    let is_puzzle = move || summary.read().attempt.is_some_and(|it| it.challenge.is_puzzle());
    view! {
        <div class="step-controls">
            <Show when=is_puzzle>
                <Button
                    action="start-over"
                    label=say(Text::Restart)
                    icon="#icon-again"
                    on_press=move || controller.send(Command::StartOver)
                />
                <Button
                    action="hint"
                    label=say(Text::Hint)
                    icon="#icon-hint"
                    on_press=move || controller.send(Command::Hint)
                />
            </Show>
            <Button
                action="undo"
                class="button undo"
                label=say(Text::Undo)
                icon="#icon-undo"
                on_press=move || controller.send(Command::Undo)
                attr:aria-disabled=move || (!summary.read().can_undo).to_string()
            />
        </div>
    }
    .into_any()
}
