//! The dailies and the autopilot, which start at a press.

use leptos::prelude::*;

use super::controls::use_invalid;
use super::form::{GameForm, submit};
use crate::engine::Params;
use crate::link::{LinkError, Plan, parse_date};
use crate::play::{Command, Destination, Rate};
use crate::text::Text;
use crate::ui::button::Button;
use crate::ui::controller::Controller;
use crate::ui::hooks::{say, use_language, use_session};

#[component]
pub fn Specials(form: GameForm) -> impl IntoView {
    let controller: Controller = expect_context();
    let language = use_language();
    let daily = use_session(|session| session.daily(session.host().today()));
    let play_daily = move || {
        let today = controller.read(|session| session.host().today());
        controller.go(Destination::Linked(Plan::daily(today)));
    };
    let watch_it_win = move || {
        submit(controller, |session| {
            session.go(&Destination::Chosen(certain_win(form.plan()?)))?;
            session.command(Command::SetRate(Rate::Times4));
            session.command(Command::Toggle);
            Ok(())
        });
    };
    view! {
        <div class="specials">
            <Button
                action="daily"
                class="special"
                icon="#icon-calendar"
                label=say(Text::Daily)
                detail=Signal::derive(move || daily.get().describe(language.get()))
                on_press=play_daily
            />
            <Button
                action="autopilot"
                class="special"
                icon="#icon-path"
                label=say(Text::WatchItWin)
                detail=Signal::derive(move || language.get().say(Text::WatchItWinLine).to_owned())
                on_press=watch_it_win
            />
        </div>
    }
}

/// The win is certain only on an open board from the usual start, so nothing else carries over.
fn certain_win(Plan { params: Params { size, walls, speed, .. }, fit, .. }: Plan) -> Plan {
    let params = Params { size, walls, speed, ..Params::default() };
    Plan { params, fit, autopilot: true, ..Plan::default() }
}

#[component]
pub fn PastDaily() -> impl IntoView {
    let controller: Controller = expect_context();
    let (day, set_day) = signal(String::new());
    let play = move || {
        submit(controller, |session| {
            let date = parse_date(&day.read()).ok_or(LinkError::Daily)?;
            session.go(&Destination::Linked(Plan::daily(date)))
        });
    };
    view! {
        <div class="field wide">
            <label for="past-daily">{say(Text::PastDaily)}</label>
            <input
                id="past-daily"
                name="daily"
                type="date"
                aria-invalid=use_invalid("daily")
                // Outside the form, so that a half-typed date cannot stop Play.
                form=""
                max=controller.read(|session| session.host().today().to_string())
                on:input=move |event| set_day.set(event_target_value(&event))
            />
            <Button action="past-daily" label=say(Text::Open) on_press=play />
        </div>
    }
}
