//! The page that the menu opens on: a picture of each way to play, which starts at one press.

use leptos::prelude::*;

use super::journey::use_star_count;
use super::unfinished::UnfinishedGames;
use crate::engine::twists::{Mode, Twist};
use crate::engine::{Demo, Game, Params, Setup};
use crate::journey::Challenge;
use crate::link::{Choice, Plan};
use crate::play::{Daily, Destination};
use crate::text::Text;
use crate::ui::board::Picture;
use crate::ui::parts::Button;
use crate::ui::state::{Controller, MenuState, Page, use_fruit, use_session};
use crate::ui::words::{say, text};

const WATCH: Mode = Mode {
    id: "autopilot",
    name: Text::WatchItWin,
    line: Text::WatchItWinLine,
    query: "size=12&speed=normal",
    picture: Demo { query: "size=8&length=30", seed: 1, moves: "rdlllldrrrrrruuuuulll" },
};

#[component]
pub fn Gallery() -> impl IntoView {
    let menu: MenuState = expect_context();
    let controller: Controller = expect_context();
    let (several, single): (Vec<_>, Vec<_>) = Twist::all().partition(|twist| twist.modes.len() > 1);
    let twists: Vec<Mode> = single.iter().flat_map(|twist| twist.modes).copied().collect();
    let own_section =
        |twist: &Twist| view! { <Section heading=twist.label modes=twist.modes.to_vec() /> };
    let watch = move || {
        controller.try_to_go(|session| Ok(session.watch_it_win(Choice::of(WATCH.params()))?))
    };
    view! {
        <div class="page gallery">
            <div class="specials">
                <TodaysDaily />
                <Button
                    action="journey"
                    class="special large"
                    icon="#icon-map"
                    label=Text::Journey
                    detail=use_star_count(Challenge::stages().collect())
                    on_press=move || menu.turn_to(Page::Journey)
                />
                <Button
                    action="puzzles"
                    class="special large"
                    icon="#icon-hint"
                    label=Text::Puzzles
                    detail=use_star_count(Challenge::puzzles().collect())
                    on_press=move || menu.turn_to(Page::Puzzles)
                />
                <Button
                    action="mixer"
                    class="special"
                    icon="#icon-dice"
                    label=Text::Mixer
                    on_press=move || menu.turn_to(Page::Mixer)
                />
                <Button
                    action="custom"
                    class="special"
                    icon="#icon-sliders"
                    label=Text::Custom
                    on_press=move || menu.turn_to(Page::Custom)
                />
                <Button
                    action="editor"
                    class="special"
                    icon="#icon-pencil"
                    label=Text::Editor
                    on_press=move || controller.open_editor(|_| ())
                />
            </div>
            <Section heading=Text::Modes modes=Mode::BASICS.to_vec() />
            <Section heading=Text::Versus modes=Mode::VERSUS.to_vec() />
            <Section heading=Text::Sprints modes=Mode::SPRINTS.to_vec() />
            <UnfinishedGames />
            <Section heading=Text::Twists modes=twists />
            <Cards heading=Text::Autopilot count=1>
                <ModeCard mode=WATCH on_press=watch />
            </Cards>
            {several.into_iter().map(own_section).collect_view()}
        </div>
    }
}

#[component]
fn Section(heading: Text, modes: Vec<Mode>) -> impl IntoView {
    let controller: Controller = expect_context();
    let card = move |mode: Mode| {
        let choice = move || controller.read(|session| session.choice_of(&mode));
        let play = move || controller.go(Destination::Chosen(choice()));
        view! { <ModeCard mode on_press=play /> }
    };
    let count = modes.len();
    view! { <Cards heading count>{modes.into_iter().map(card).collect_view()}</Cards> }
}

/// On a wide screen, short sections share a row.
#[component]
fn Cards(heading: Text, count: usize, children: Children) -> impl IntoView {
    view! {
        <section class="cards" style=("--count", count.to_string())>
            <h2>{say(heading)}</h2>
            <div class="modes">{children()}</div>
        </section>
    }
}

#[component]
fn ModeCard(mode: Mode, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    let Params { goal, .. } = mode.params();
    view! {
        <button type="button" class="mode" data-mode=mode.id on:click=move |_| on_press.run(())>
            <Picture game=mode.picture.game() fruit=use_fruit() />
            <span class="sticker" aria-hidden="true">
                {goal}
            </span>
            <b>{say(mode.title(goal))}</b>
            <small>{say(mode.line)}</small>
        </button>
    }
}

#[component]
fn TodaysDaily() -> impl IntoView {
    let controller: Controller = expect_context();
    let daily = use_session(Daily::today);
    let plan = Plan::Daily(daily.get_untracked().date);
    let setup = Setup::new(plan.params()).unwrap_or_default();
    view! {
        <button
            type="button"
            class="mode daily"
            data-action="daily"
            on:click=move |_| controller.play_todays_daily()
        >
            <Picture game=Game::new(setup, plan.seed().unwrap_or(0)) fruit=use_fruit() />
            <b>{say(Text::Daily)}</b>
            <small {..text(move || daily.get().describe())}></small>
        </button>
    }
}
