//! The card's buttons: the main action, and then the rest.

use leptos::prelude::*;

use super::share::{Share, Sharing};
use crate::play::{Action, Command, Daily, Destination, KindSummary, Occasion, State};
use crate::text::{Message, Text, phrase};
use crate::ui::game::kinds::KindSlot;
use crate::ui::game::occasions::use_progress;
use crate::ui::game::spot::PathSpot;
use crate::ui::parts::Button;
use crate::ui::state::{Controller, Page, Slot, Spot, use_session, use_summary};

#[component]
pub fn Actions(sharing: Sharing) -> impl IntoView {
    let controller: Controller = expect_context();
    let summary = use_summary();
    let primary = Memo::new(move |_| summary.read().action);
    let sending = move |command| Callback::new(move |()| controller.send_from_card(command));
    let watch = Callback::new(move |()| controller.watch());
    let button = |action, class, label: Text, on_press: Callback<()>| {
        view! { <Button action class label on_press /> }
    };
    let main = move || {
        let action = primary.get();
        action
            .hook()
            .map(|hook| button(hook, "button primary", action.label(), sending(Command::Primary)))
    };
    let other = move || match primary.get() {
        Action::Resume | Action::Wait => {
            Some(button("restart", "button", Text::Restart, sending(Command::Restart)))
        }
        Action::Next(_) => {
            Some(button("restart", "button", Text::PlayAgain, sending(Command::Restart)))
        }
        Action::WatchAgain => {
            Some(button("restart", "button", Text::PlayOwn, sending(Command::Restart)))
        }
        Action::NextRound => {
            Some(button("start-over", "button", Text::Restart, sending(Command::StartOver)))
        }
        Action::Race => Some(button("watch", "button", Text::Watch, watch)),
        Action::Start | Action::Pause | Action::Rematch | Action::PlayAgain => None,
    };
    let progress = use_progress();
    let list = move || {
        let challenge = progress.get()?.challenge;
        let page = if challenge.is_puzzle() { Page::Puzzles } else { Page::Journey };
        let label = page.title();
        let on_press = move || controller.open_menu_at(page);
        Some(view! { <Button action="list" label icon="#icon-map" on_press /> })
    };
    view! {
        <div class="actions">
            <div class="foremost">{main} {other}</div>
            <Show when=move || summary.read().state == State::Ended>
                <PathSpot at=Spot::Goal />
                <Share sharing />
                {list}
                <KindSlot at=Slot::Afterwards />
            </Show>
        </div>
    }
}

/// Ways from a plain first screen to more. They are the first to go where room is short.
#[component]
pub fn Shortcuts() -> impl IntoView {
    let controller: Controller = expect_context();
    let (summary, today) = (use_summary(), use_session(Daily::today));
    let are_shown = move || {
        summary.with(|it| {
            let is_alone = matches!(it.kind, KindSummary::Solo | KindSummary::Steps(_))
                && it.chosen_race().is_none();
            it.state == State::Ready && is_alone && it.setup.map().is_none()
        })
    };
    let streak = Signal::derive(move || match today.get().streak {
        0 => Message::default(),
        days => phrase::streak(days),
    });
    view! {
        <Show when=are_shown>
            <div class="shortcuts">
                <Button
                    action="today"
                    class="chip"
                    icon="#icon-calendar"
                    label=Text::Today
                    detail=streak
                    on_press=move || controller.play_todays_daily()
                    attr:hidden=move || summary.read().occasion == Occasion::Daily(today.get())
                />
                <Button
                    action="all-modes"
                    class="chip"
                    icon="#icon-modes"
                    label=Text::Modes
                    on_press=move || controller.open_menu_at(Page::Modes)
                />
            </div>
        </Show>
    }
}

/// An unfinished game, by name.
#[component]
pub fn Offer() -> impl IntoView {
    let controller: Controller = expect_context();
    let summary = use_summary();
    let offer = Memo::new(move |_| summary.read().offer);
    move || {
        offer.get().map(|game| {
            let detail = Signal::derive(move || game.describe());
            let on_press = move || controller.go(Destination::Continue(game.id));
            view! { <Button action="continue" class="offer" label=game.label() detail on_press /> }
        })
    }
}
