//! Controls for a game that is watched: a replay, or the autopilot.

use leptos::prelude::*;
use snake::play::{Command, Rate, Session, Who};
use snake::text::Text;

use super::board::Picture;
use super::button::{Button, Icon};
use super::controller::Controller;
use super::state::State;
use super::words::{language, say};

#[component]
pub fn ReplayControls() -> impl IntoView {
    let State { summary, .. } = expect_context();
    let Picture { steps, .. } = expect_context();
    let controller: Controller = expect_context();
    let step_by = move |change: i32| {
        move || {
            controller.send(Command::Pause);
            controller.send(Command::Seek(steps.get_untracked().saturating_add_signed(change)));
        }
    };
    let seek = move |event| {
        if let Ok(step) = event_target_value(&event).parse() {
            controller.send(Command::Seek(step));
        }
    };
    let race = move || {
        controller.go(&|session| Ok(session.race(session.round().recording().clone(), None)?));
    };
    // `max` is set first, or a longer replay's position would be cut to the last one's length.
    view! {
        <div class="transport">
            <b class="badge">{say(Text::Replay)}</b>
            <Button action="step-back" label=Text::StepBack icon="#icon-back" on_press=step_by(-1) />
            <input
                id="seek"
                type="range"
                aria-label=say(Text::Position)
                max=move || summary.read().replay_steps.to_string()
                prop:value=move || steps.get().to_string()
                on:input=seek
            />
            <Button action="step" label=Text::StepForward icon="#icon-forward" on_press=step_by(1) />
        </div>
        <div class="transport">
            <RateButton />
            <Button action="race" label=Text::RaceThisRun on_press=race />
            <LeaveButton />
        </div>
    }
}

/// They keep their room once the player takes over, so that the board does not move in mid-game.
#[component]
pub fn AutopilotControls() -> impl IntoView {
    let State { summary, shows_path, .. } = expect_context();
    let controller: Controller = expect_context();
    let is_taken_over = move || summary.read().who == Who::TakenOver;
    let badge = move || if is_taken_over() { Text::YouSteer } else { Text::Autopilot };
    let toggle_path = move |_| {
        controller.update(|_| shows_path.update(|shows| *shows = !*shows));
    };
    view! {
        <div class="transport" class=("taken-over", is_taken_over)>
            <b class="badge">{move || language().say(badge())}</b>
            <RateButton />
            <button
                type="button"
                class="button"
                data-action="path"
                title=say(Text::ShowPath)
                aria-pressed=move || if shows_path.get() { "true" } else { "false" }
                on:click=toggle_path
            >
                <Icon href="#icon-path" />
                <span>{say(Text::ShowPath)}</span>
            </button>
            <LeaveButton />
        </div>
    }
}

#[component]
fn RateButton() -> impl IntoView {
    let State { summary, .. } = expect_context();
    let controller: Controller = expect_context();
    let name = move || match summary.read().rate {
        Rate::Normal => "1×",
        Rate::Times4 => "4×",
        Rate::Times16 => "16×",
        Rate::Max => language().say(Text::Max),
    };
    let faster = move |_| controller.send(Command::SetRate(summary.get_untracked().rate.next()));
    view! {
        <button type="button" class="button" data-action="rate" on:click=faster>
            <span class="unseen">{say(Text::PlaybackSpeed)}</span>
            {name}
        </button>
    }
}

#[component]
fn LeaveButton() -> impl IntoView {
    let controller: Controller = expect_context();
    let leave = move || {
        controller.go(&|session: &mut Session| {
            session.open("", "");
            Ok(())
        });
    };
    view! { <Button action="leave" label=Text::Leave icon="#icon-close" on_press=leave /> }
}
