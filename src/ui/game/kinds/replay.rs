//! What a replay is of, and the controls for moving about in it.

use leptos::prelude::*;

use super::rate::RateButton;
use crate::engine::Direction;
use crate::play::{Command, Destination, KindSummary, ReplaySummary, State};
use crate::text::{Joint, Text};
use crate::ui::board::BoardState;
use crate::ui::game::leave::LeaveButton;
use crate::ui::parts::Button;
use crate::ui::state::{Controller, Slot, use_summary};
use crate::ui::words::{say, text};

pub fn view(slot: Slot, kind: KindSummary) -> Option<AnyView> {
    let KindSummary::Replay(replay) = kind else { return None };
    matches!(slot, Slot::Controls).then(|| view! { <ReplayControls replay /> }.into_any())
}

#[component]
fn ReplayControls(replay: ReplaySummary) -> impl IntoView {
    let controller: Controller = expect_context();
    let summary = use_summary();
    let step_to = move |direction| controller.send(Command::Steer(0, direction));
    let race = move || {
        controller.go(Destination::Race(controller.read(|session| session.play().shared_run())))
    };
    let name = move || Joint::DOT.join([Text::Replay.into(), summary.read().name()]);
    view! {
        <div class="watch-controls titled">
            <p class="badge" {..text(name)}></p>
            <Button
                action="step-back"
                label=Text::StepBack
                icon="#icon-back"
                on_press=move || step_to(Direction::Left)
            />
            <SeekBar steps=replay.steps />
            <Button
                action="step"
                label=Text::StepForward
                icon="#icon-forward"
                on_press=move || step_to(Direction::Right)
            />
        </div>
        <div class="watch-controls">
            <RateButton rate=replay.rate />
            <Show when=move || summary.read().setup.lineup().is_alone()>
                <Button action="race" label=Text::RaceThisRun on_press=race />
            </Show>
            <LeaveButton />
        </div>
    }
}

/// As in a video player, the replay waits while the handle is held, and the handle obeys only the
/// finger.
#[component]
fn SeekBar(steps: u32) -> impl IntoView {
    let controller: Controller = expect_context();
    let board: BoardState = expect_context();
    let (is_held, set_held) = signal(false);
    let was_running = StoredValue::new(false);
    let (sought, set_sought) = signal(None);
    let step = board.time.follow(move |time| sought.get().unwrap_or(time.steps));
    let state = move || controller.read(|session| session.play().state());

    let hold = move |_| {
        set_held.set(true);
        was_running.set_value(state() == State::Running);
        controller.send(Command::Pause);
    };
    let seek = move |event| {
        if let Ok(step) = event_target_value(&event).parse() {
            set_sought.set(is_held.get().then_some(step));
            controller.send(Command::Seek(step));
        }
    };
    let let_go = move |_| {
        if is_held.get() && was_running.get_value() && state() == State::Paused {
            controller.send(Command::Primary);
        }
        set_held.set(false);
        set_sought.set(None);
    };
    view! {
        <input
            id="seek"
            type="range"
            aria-label=say(Text::Position)
            // Before the value, which would otherwise be cut to the last replay's length.
            max=steps
            prop:value=step
            on:pointerdown=hold
            on:input=seek
            on:pointerup=let_go
            on:pointercancel=let_go
        />
    }
}
