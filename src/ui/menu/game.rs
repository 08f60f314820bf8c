//! The page that starts games: a few plain choices first, and the rest folded away.

use crate::engine::twists::{Twist, Values};
use crate::engine::{Param, Params};
use crate::link::{LinkError, Plan, parse_date};
use crate::play::{Command, Destination, Notice, Rate};
use crate::text::Text;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::controls::{self, Fold};
use super::draft::Draft;
use super::modes::Modes;
use crate::ui::built::{Built, IntoBuilt};
use crate::ui::button::Button;
use crate::ui::controller::Controller;
use crate::ui::live::live;
use crate::ui::words::{language, say};

const SIZES: [(&str, Text); 5] = [
    ("12x12", Text::Size12),
    ("20x20", Text::Size20),
    ("30x30", Text::Size30),
    ("40x40", Text::Size40),
    ("fit", Text::Fit),
];
const SPEEDS: [(&str, Text); 4] = [
    ("levels", Text::Levels),
    ("slow", Text::Slow),
    ("normal", Text::Normal),
    ("fast", Text::Fast),
];

#[component]
pub fn GamePage(draft: Draft) -> Built {
    let controller: Controller = expect_context();
    let play = move |event: SubmitEvent| {
        event.prevent_default();
        start(controller, draft.plan());
    };
    let number = move |param: Param| field(draft, param.name(), param.label(), Text::Automatic);
    let twist = move |twist: &'static Twist| match twist.values {
        Values::Switch => switch(draft, Param::Twist(twist), ["off", "on"]),
        Values::UpTo(_) => number(Param::Twist(twist)),
        Values::OneOf(options) => choice(draft, Param::Twist(twist), options),
    };
    view! {
        <form class="sheet" on:submit=play>
            <div class="page">
                {choice(draft, Param::Size, &SIZES)}
                {choice(draft, Param::Speed, &SPEEDS)}
                {switch(draft, Param::Walls, ["off", "on"])}
                <Specials draft />
                <Modes draft />
                <Fold label=Text::CustomMix>
                    {Twist::all().map(twist).collect_view()}
                </Fold>
                <Fold label=Text::MoreOptions>
                    {field(draft, "size", Text::ExactSize, Text::Automatic)}
                    {field(draft, "speed", Text::ExactSpeed, Text::Automatic)}
                    {[Param::Level, Param::MaxLevel, Param::PerLevel, Param::Length].map(number)}
                    {switch(draft, Param::Start, ["fixed", "random"])}
                    {field(draft, "seed", Text::Seed, Text::Fresh)}
                    <PastDaily />
                </Fold>
            </div>
            <button type="submit" class="button primary" data-action="play">
                {say(Text::Play)}
            </button>
        </form>
    }
    .built()
}

fn start(controller: Controller, plan: Result<Plan, LinkError>) {
    controller.go(&|session| {
        let plan = plan.and_then(|plan| session.go(&Destination::Chosen(plan)).map(|()| plan));
        if plan.map_err(Notice::Link)?.autopilot {
            session.command(Command::SetRate(Rate::Times4));
            session.command(Command::Toggle);
        }
        Ok(())
    });
}

/// The daily challenge and the autopilot, which start at a press.
#[component]
fn Specials(draft: Draft) -> Built {
    let controller: Controller = expect_context();
    let daily = controller.read(|session| session.daily(session.host().today()));
    let play_daily = move || {
        start(controller, Ok(Plan::daily(controller.read(|session| session.host().today()))));
    };
    // The win is certain only on an open board from the usual start, so nothing else carries over.
    let watch = move || {
        let open_board = |Plan { params: Params { size, walls, speed, .. }, fit, .. }| {
            let params = Params { size, walls, speed, ..Params::default() };
            Plan { params, fit, autopilot: true, ..Plan::default() }
        };
        start(controller, draft.plan().map(open_board));
    };
    view! {
        <div class="specials">
            <Button
                action="daily"
                class="special"
                icon="#icon-calendar"
                label=Text::Daily
                detail=live(move || daily.describe(language()))
                on_press=play_daily
            />
            <Button
                action="autopilot"
                class="special"
                icon="#icon-path"
                label=Text::WatchItWin
                detail=say(Text::WatchItWinLine)
                on_press=watch
            />
        </div>
    }
    .built()
}

#[component]
fn PastDaily() -> Built {
    let controller: Controller = expect_context();
    let day = RwSignal::new(String::new());
    let play = move || {
        start(controller, parse_date(&day.read()).map(Plan::daily).ok_or(LinkError::Daily));
    };
    view! {
        <div class="field wide">
            <label for="past-daily">{say(Text::PastDaily)}</label>
            <input
                id="past-daily"
                type="date"
                // Outside the form, so that a half-typed date cannot stop Play.
                form=""
                max=controller.read(|session| session.host().today().to_string())
                on:input=move |event| *day.write() = event_target_value(&event)
            />
            <Button action="past-daily" label=Text::Open on_press=play />
        </div>
    }
    .built()
}

fn choice(draft: Draft, param: Param, options: &[(&'static str, Text)]) -> Built {
    controls::choice(param.name(), param.label(), options, draft.binding(param.name()))
}

fn switch(draft: Draft, param: Param, off_and_on: [&'static str; 2]) -> Built {
    controls::switch(param.name(), param.label(), off_and_on, draft.binding(param.name()))
}

fn field(draft: Draft, name: &'static str, label: Text, hint: Text) -> Built {
    // Words such as `auto` are for links. Here they show as an empty field with a translated hint.
    let is_word = |value: &String| {
        matches!(&**value, "auto" | "fit") || SPEEDS.iter().any(|(word, _)| word == value)
    };
    let shown = move || Some(draft.get(name)).filter(|value| !is_word(value)).unwrap_or_default();
    view! {
        <label class="field">
            <span>{say(label)}</span>
            <input
                type="text"
                name=name
                inputmode=if name == "size" { "text" } else { "numeric" }
                autocomplete="off"
                placeholder=say(hint)
                prop:value=live(shown)
                on:input=move |event| draft.set(name, &event_target_value(&event))
            />
        </label>
    }
    .built()
}
