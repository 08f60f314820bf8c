//! The button that ends one game and begins the next.

use leptos::prelude::*;

use super::button::Button;
use super::controller::Controller;
use super::hooks::say;
use crate::browser::page;
use crate::play::{Command, Phase, Session, Summary, Who};
use crate::text::Text;

/// On a touch screen it takes the pad's place, but a replay needs the pad for winding back, so does a
/// game that can be undone, and two people share one button.
pub fn is_under_thumb(summary: &Summary) -> bool {
    let is_alone = summary.who != Who::Replay && summary.setup.lineup().humans == 1;
    summary.phase == Phase::Ended && is_alone && !summary.can_undo && page::is_touched()
}

#[component]
pub fn PlayAgain() -> impl IntoView {
    let controller: Controller = expect_context();
    let summary = controller.read(Session::summary);
    let label = match summary.standing {
        _ if summary.who == Who::Replay => Text::PlayOwn,
        _ if summary.next.is_some() => Text::Next,
        _ if summary.is_between_rounds() => Text::NextRound,
        Some(_) => Text::Rematch,
        None => Text::PlayAgain,
    };
    let (action, command) = if summary.next.is_some() {
        ("next", Command::Toggle)
    } else {
        ("restart", Command::Restart)
    };
    view! {
        <Button
            action
            class="button primary again"
            label=say(label)
            on_press=move || controller.send(command)
        />
    }
}
