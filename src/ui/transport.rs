//! Controls for a game that is watched: a replay, or the autopilot.

use crate::play::{Command, Destination, Rate, Who};
use crate::text::Text;
use leptos::prelude::*;

use super::board::Picture;
use super::built::{Built, IntoBuilt};
use super::button::{Button, line};
use super::controller::Controller;
use super::live::live;
use super::state::State;
use super::words::{language, say};

#[component]
pub fn ReplayControls() -> Built {
    let State { summary, .. } = expect_context();
    let Picture { steps, .. } = expect_context();
    let controller: Controller = expect_context();
    let step_by = move |change: i32| {
        move || {
            controller.send(Command::Pause);
            controller.send(Command::Seek(steps.get_untracked().saturating_add_signed(change)));
        }
    };
    let (back, on) = (step_by(-1), step_by(1));
    let seek = move |event| {
        if let Ok(step) = event_target_value(&event).parse() {
            controller.send(Command::Seek(step));
        }
    };
    let race = move || {
        controller.go(&|session| {
            Ok(session.go(&Destination::Race(session.round().recording().clone(), None))?)
        });
    };
    // `max` is set first, or a longer replay's position would be cut to the last one's length.
    view! {
        <div class="transport">
            {line("badge", say(Text::Replay))}
            <Button action="step-back" label=Text::StepBack icon="#icon-back" on_press=back />
            <input
                id="seek"
                type="range"
                aria-label=say(Text::Position)
                max=live(move || summary.read().replay_steps)
                prop:value=live(move || steps.get())
                on:input=seek
            />
            <Button action="step" label=Text::StepForward icon="#icon-forward" on_press=on />
        </div>
        <div class="transport">
            <RateButton />
            <Button action="race" label=Text::RaceThisRun on_press=race />
            <LeaveButton />
        </div>
    }
    .built()
}

/// They keep their room once the player takes over, so that the board does not move in mid-game.
#[component]
pub fn AutopilotControls() -> Built {
    let State { summary, shows_path, .. } = expect_context();
    let controller: Controller = expect_context();
    let (class, badge) = match summary.read_untracked().who {
        Who::TakenOver => ("transport taken-over", Text::YouSteer),
        _ => ("transport", Text::Autopilot),
    };
    let on_press = move || controller.update(|_| shows_path.set(!shows_path.get_untracked()));
    let pressed = live(move || shows_path.get());
    view! {
        <div class=class>
            {line("badge", say(badge))}
            <RateButton />
            <Button action="path" label=Text::ShowPath icon="#icon-path" pressed on_press />
            <LeaveButton />
        </div>
    }
    .built()
}

#[component]
fn RateButton() -> Built {
    let State { summary, .. } = expect_context();
    let controller: Controller = expect_context();
    let detail = live(move || match summary.read().rate {
        Rate::Normal => "1×",
        Rate::Times4 => "4×",
        Rate::Times16 => "16×",
        Rate::Max => language().say(Text::Max),
    });
    let on_press = move || controller.send(Command::SetRate(summary.get_untracked().rate.next()));
    view! { <Button action="rate" label=Text::PlaybackSpeed detail on_press /> }.built()
}

#[component]
fn LeaveButton() -> Built {
    let controller: Controller = expect_context();
    let leave = move || {
        controller.go(&|session| {
            session.open("", "");
            Ok(())
        });
    };
    view! { <Button action="leave" label=Text::Leave icon="#icon-close" on_press=leave /> }.built()
}
