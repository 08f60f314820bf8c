//! Controls for a game that is watched: a replay, or the autopilot.

use leptos::prelude::*;

use super::board::BoardState;
use super::button::Button;
use super::controller::Controller;
use super::hooks::{owned_memo, say, use_language, use_summary};
use crate::engine::Direction;
use crate::play::{Command, Destination, Phase, Rate, Who};
use crate::text::Text;

#[component]
#[inline(never)]
pub fn ReplayControls() -> AnyView {
    let controller: Controller = expect_context();
    let summary = use_summary();
    let step_to = move |direction| controller.send(Command::Steer(direction));
    let race = move || {
        let recording = controller.read(|session| session.round().recording().clone());
        controller.go(Destination::Race(recording, None));
    };
    view! {
        <div class="watch-controls">
            <p class="badge">{say(Text::Replay)}</p>
            <Button
                action="step-back"
                label=say(Text::StepBack)
                icon="#icon-back"
                on_press=move || step_to(Direction::Left)
            />
            <SeekBar />
            <Button
                action="step"
                label=say(Text::StepForward)
                icon="#icon-forward"
                on_press=move || step_to(Direction::Right)
            />
        </div>
        <div class="watch-controls">
            <RateButton />
            <Show when=move || summary.read().standing.is_none()>
                <Button action="race" label=say(Text::RaceThisRun) on_press=race />
            </Show>
            <LeaveButton />
        </div>
    }
    .into_any()
}

/// As in a video player, the replay waits while the handle is held, and the handle obeys only the
/// finger.
#[component]
fn SeekBar() -> impl IntoView {
    let controller: Controller = expect_context();
    let board: BoardState = expect_context();
    let summary = use_summary();
    let (is_held, set_held) = signal(false);
    let was_running = StoredValue::new(false);
    let (sought, set_sought) = signal(None);
    let step = owned_memo(move || sought.get().unwrap_or_else(|| board.steps.get()));
    let phase = move || controller.read(|session| session.round().phase());

    let hold = move |_| {
        set_held.set(true);
        was_running.set_value(phase() == Phase::Running);
        controller.send(Command::Pause);
    };
    let seek = move |event| {
        if let Ok(step) = event_target_value(&event).parse() {
            set_sought.set(is_held.get().then_some(step));
            controller.send(Command::Seek(step));
        }
    };
    let let_go = move |_| {
        if is_held.get() && was_running.get_value() && phase() == Phase::Paused {
            controller.send(Command::Toggle);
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
            max=move || summary.read().replay_steps
            prop:value=step
            on:pointerdown=hold
            on:input=seek
            on:pointerup=let_go
            on:pointercancel=let_go
        />
    }
}

/// They keep their room once the player takes over, so that the board does not move in mid-game.
#[component]
#[inline(never)]
pub fn AutopilotControls() -> AnyView {
    let BoardState { shows_path, .. } = expect_context();
    let (summary, language) = (use_summary(), use_language());
    let is_taken_over = move || summary.read().who == Who::TakenOver;
    let badge = move || if is_taken_over() { Text::YouSteer } else { Text::Autopilot };
    view! {
        <div class="watch-controls" class:taken-over=is_taken_over>
            <p class="badge" prop:textContent=move || language.get().say(badge())></p>
            <RateButton />
            <Button
                action="path"
                label=say(Text::ShowPath)
                icon="#icon-path"
                pressed=owned_memo(move || shows_path.get())
                on_press=move || shows_path.update(|shows| *shows = !*shows)
            />
            <LeaveButton />
        </div>
    }
    .into_any()
}

#[component]
fn RateButton() -> impl IntoView {
    let controller: Controller = expect_context();
    let (summary, language) = (use_summary(), use_language());
    let rate = move || summary.read().rate;
    let name = move || match rate() {
        Rate::Normal => "1×",
        Rate::Times4 => "4×",
        Rate::Times16 => "16×",
        Rate::Max => language.get().say(Text::Max),
    };
    view! {
        <Button
            action="rate"
            label=say(Text::PlaybackSpeed)
            detail=Signal::derive(move || name().to_owned())
            on_press=move || controller.send(Command::SetRate(rate().next()))
        />
    }
}

#[component]
pub fn LeaveButton() -> impl IntoView {
    let controller: Controller = expect_context();
    let on_press = move || controller.go(Destination::OwnGame);
    view! { <Button action="leave" label=say(Text::Leave) icon="#icon-close" on_press /> }
}
