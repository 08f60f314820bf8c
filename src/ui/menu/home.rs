//! The page that the menu opens on: a few large choices, the way to the prizes, and waiting games.

use leptos::prelude::*;

use super::career::use_career;
use super::journey::use_star_count;
use super::unfinished::UnfinishedGames;
use crate::engine::twists::Mode;
use crate::engine::{Game, Setup};
use crate::journey::Challenge;
use crate::link::Plan;
use crate::path::{Garment, Prize, Standard};
use crate::play::{Daily, Destination};
use crate::text::{Joint, Message, Text, phrase};
use crate::ui::board::Picture;
use crate::ui::path::Model;
use crate::ui::state::{Controller, MenuState, Page, use_fruit, use_session};
use crate::ui::words::{say, text};

#[component]
pub fn HomePage() -> impl IntoView {
    let (controller, menu): (Controller, MenuState) = (expect_context(), expect_context());
    let (career, daily) = (use_career(), use_session(Daily::today));
    let stage = career.read_untracked().next_stage();
    let stars = use_star_count(Challenge::stages().collect());
    let journey =
        move || Joint::DOT.join([stars.get()].into_iter().chain(stage.map(Challenge::name)));
    let modes = move || match career.read().medals().count() {
        0 => Text::ModesLine.into(),
        count => phrase::medal_count(count),
    };
    let arena = move || {
        let result = career.read().mode(Mode::ARENA.id).copied();
        let best = result.and_then(|result| result.best).map(Standard::boast);
        let medal = result.and_then(|result| result.medal()).map(|medal| medal.name().into());
        best.map_or(Mode::ARENA.line.into(), |best| {
            Joint::DOT.join([best].into_iter().chain(medal))
        })
    };
    view! {
        <div class="page home">
            <div class="doors">
                <Door
                    action="daily"
                    label=Text::Daily
                    game=start_of(Plan::Daily(daily.get_untracked().date))
                    detail=Signal::derive(move || daily.get().describe())
                    on_press=move || controller.play_todays_daily()
                />
                <Door
                    action="journey"
                    label=Text::Journey
                    game=start_of(Plan::Challenge(stage.unwrap_or(Challenge::Stage(1))))
                    detail=Signal::derive(journey)
                    on_press=move || menu.turn_to(Page::Journey)
                />
                <Door
                    action="arena"
                    label=Text::Arena
                    game=Mode::ARENA.picture.game()
                    detail=Signal::derive(arena)
                    on_press=move || controller.go(Destination::Chosen(controller.read(|it| it.choice_of(Mode::ARENA))))
                />
                <Door
                    action="versus"
                    label=Text::Versus
                    game=Mode::VERSUS[0].picture.game()
                    detail=Text::VersusLine
                    on_press=move || menu.turn_to(Page::Versus)
                />
                <Door
                    action="modes"
                    label=Text::Modes
                    game=Mode::BASICS[0].picture.game()
                    detail=Signal::derive(modes)
                    on_press=move || menu.turn_to(Page::Modes)
                />
            </div>
            <PrizesButton />
            <UnfinishedGames />
        </div>
    }
}

fn start_of(plan: Plan) -> Game {
    Game::new(Setup::new(plan.params()).unwrap_or_default(), plan.seed().unwrap_or(0))
}

#[component]
fn Door(
    action: &'static str,
    label: Text,
    game: Game,
    #[prop(into)] detail: Signal<Message>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button type="button" class="door" data-action=action on:click=move |_| on_press.run(())>
            <span class="door-room">
                <span class="door-face">
                    <Picture game fruit=use_fruit() />
                    <b>{say(label)}</b>
                    <small {..text(move || detail.get())}></small>
                </span>
            </span>
        </button>
    }
}

/// It shows the next thing to wear.
#[component]
fn PrizesButton() -> impl IntoView {
    let (menu, career): (MenuState, _) = (expect_context(), use_career());
    let hat = use_session(|session| Garment::Hat(session.preferences().hat));
    let next = Memo::new(move |_| match Prize::nearest(&career.read()).first() {
        Some(&Prize::Wearable(wearable)) => Some(wearable),
        _ => None,
    });
    let line = move || match next.get() {
        Some(next) => phrase::next_prize(next.name, next.line()),
        None => Text::PrizesLine.into(),
    };
    view! {
        <button type="button" class="prize-row" data-action="prizes" on:click=move |_| menu.turn_to(Page::Prizes)>
            {move || view! { <Model garment=next.get().map_or(hat.get(), |next| next.garment) /> }}
            <b>{say(Text::Prizes)}</b>
            <small {..text(line)}></small>
        </button>
    }
}
