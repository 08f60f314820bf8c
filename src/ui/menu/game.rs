//! The page that starts games: a few plain choices first, and the rest folded away.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use snake::engine::{Maze, Param, Settings};
use snake::link::{Date, LinkError, Plan};
use snake::play::{Command, Notice, Rate};
use snake::text::Text;

use super::controls::{Choice, Fold, Switch};
use super::draft::Draft;
use super::modes::Modes;
use crate::ui::button::Icon;
use crate::ui::controller::Controller;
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
pub fn GamePage(draft: Draft) -> impl IntoView {
    let controller: Controller = expect_context();
    let play = move |event: SubmitEvent| {
        event.prevent_default();
        start(controller, draft.plan());
    };
    let mazes = move || {
        let named = Maze::ALL.map(|maze| (maze.name(), Text::of_maze(maze)));
        choice(draft, Param::Maze, &[&[("none", Text::NoMaze)], &named[..]].concat())
    };
    let number =
        move |param: Param, hint: Text| field(draft, param.name(), Text::of_param(param), hint);
    view! {
        <form class="sheet" on:submit=play>
            <div class="page">
                {choice(draft, Param::Size, &SIZES)}
                {choice(draft, Param::Speed, &SPEEDS)}
                {switch(draft, Param::Walls, ["off", "on"])}
                <Specials draft />
                <Modes draft />
                <Fold label=Text::CustomMix>
                    {mazes()}
                    {number(Param::Foods, Text::Automatic)}
                    {[Param::Bonus, Param::Portals, Param::Rocks, Param::Peaceful]
                        .map(|param| switch(draft, param, ["off", "on"]))}
                </Fold>
                <Fold label=Text::MoreOptions>
                    {field(draft, "size", Text::ExactSize, Text::Fit)}
                    {field(draft, "speed", Text::ExactSpeed, Text::Automatic)}
                    {[Param::Level, Param::MaxLevel, Param::PerLevel, Param::Length]
                        .map(|param| number(param, Text::Automatic))}
                    {switch(draft, Param::Start, ["fixed", "random"])}
                    {field(draft, "seed", Text::Seed, Text::Fresh)}
                    <PastDaily />
                </Fold>
            </div>
            <button type="submit" class="button primary" data-action="play">{say(Text::Play)}</button>
        </form>
    }
}

fn start(controller: Controller, plan: Result<Plan, LinkError>) {
    controller.go(&|session| {
        let plan = plan.and_then(|plan| session.choose(plan).map(|()| plan));
        if plan.map_err(Notice::Link)?.autopilot {
            session.command(Command::SetRate(Rate::Times4));
            session.command(Command::Toggle);
        }
        Ok(())
    });
}

/// The daily challenge and the autopilot, which start at a press.
#[component]
fn Specials(draft: Draft) -> impl IntoView {
    let controller: Controller = expect_context();
    let daily = controller.read(|session| session.daily(session.today()));
    let play_daily = move |_| {
        start(controller, Ok(Plan::daily(controller.read(|session| session.today()))));
    };
    // The win is certain only on an open board from the usual start, so nothing else carries over.
    let watch = move |_| {
        let open_board = |Plan { settings: Settings { size, walls, speed, .. }, fit, .. }| {
            let settings = Settings { size, walls, speed, ..Settings::default() };
            Plan { settings, fit, autopilot: true, ..Plan::default() }
        };
        start(controller, draft.plan().map(open_board));
    };
    view! {
        <div class="specials">
            <button type="button" data-action="daily" on:click=play_daily>
                <Icon href="#icon-calendar" />
                <b>{say(Text::Daily)}</b>
                <small>{move || language().daily_standing(&daily)}</small>
            </button>
            <button type="button" data-action="autopilot" on:click=watch>
                <Icon href="#icon-path" />
                <b>{say(Text::WatchItWin)}</b>
                <small>{say(Text::WatchItWinLine)}</small>
            </button>
        </div>
    }
}

#[component]
fn PastDaily() -> impl IntoView {
    let controller: Controller = expect_context();
    let day = StoredValue::new(String::new());
    let play = move |_| {
        start(controller, Date::parse(&day.read_value()).map(Plan::daily).ok_or(LinkError::Daily));
    };
    view! {
        <div class="field wide">
            <label for="past-daily">{say(Text::PastDaily)}</label>
            <input
                id="past-daily"
                type="date"
                // Outside the form, so that a half-typed date cannot stop Play.
                form=""
                max=controller.read(|session| session.today().to_string())
                on:input=move |event| day.set_value(event_target_value(&event))
            />
            <button type="button" class="button" data-action="past-daily" on:click=play>
                {say(Text::Open)}
            </button>
        </div>
    }
}

fn choice(draft: Draft, param: Param, options: &[(&'static str, Text)]) -> AnyView {
    let (name, label, options) = (param.name(), Text::of_param(param), options.to_vec());
    let chosen = Signal::derive(move || draft.get(name));
    let on_choose = move |value| draft.set(name, value);
    view! { <Choice name label options chosen on_choose /> }.into_any()
}

fn switch(draft: Draft, param: Param, [off, on]: [&'static str; 2]) -> AnyView {
    let (name, label) = (param.name(), Text::of_param(param));
    let is_on = Signal::derive(move || draft.get(name) == on);
    let on_change = move |is_on| draft.set(name, if is_on { on } else { off });
    view! { <Switch name label is_on on_change /> }.into_any()
}

fn field(draft: Draft, name: &'static str, label: Text, hint: Text) -> AnyView {
    // Words such as `auto` are for links. Here they show as an empty field with a translated hint.
    let is_word = |value: &String| {
        matches!(&**value, "auto" | "fit") || SPEEDS.iter().any(|(word, _)| word == value)
    };
    view! {
        <label class="field">
            <span>{say(label)}</span>
            <input
                type="text"
                name=name
                inputmode=if name == "size" { "text" } else { "numeric" }
                autocomplete="off"
                placeholder=say(hint)
                prop:value=move || Some(draft.get(name)).filter(|v| !is_word(v)).unwrap_or_default()
                on:input=move |event| draft.set(name, &event_target_value(&event))
            />
        </label>
    }
    .into_any()
}
