//! A picture of a way to play, which starts at one press.

use leptos::prelude::*;

use super::career::use_career;
use crate::engine::Series;
use crate::engine::twists::Mode;
use crate::path::ModeResult;
use crate::play::Destination;
use crate::ui::board::Picture;
use crate::ui::path::MedalDisc;
use crate::ui::state::{Controller, use_fruit};
use crate::ui::words::say;

#[component]
pub fn Tile(
    mode: &'static Mode,
    /// In place of the mode's own id and name.
    #[prop(optional_no_strip)]
    series: Option<Series>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let career = use_career();
    let result = Memo::new(move |_| career.read().mode(mode.id).copied());
    let (id, name) = series.map_or((mode.id, mode.name), |series| (series.id, series.name));
    view! {
        <button type="button" class="mode" data-mode=id on:click=move |_| on_press.run(())>
            <Picture game=mode.picture.game() fruit=use_fruit() />
            <b>{say(name)}</b>
            <small>{say(mode.line)}</small>
            {move || result.get().map(|result| view! { <Standing result /> })}
        </button>
    }
}

#[component]
fn Standing(result: ModeResult) -> impl IntoView {
    view! {
        {result.standing().map(|words| view! { <span class="sticker" class:untried=!result.is_tried()>{say(words)}</span> })}
        {result.medal().map(|medal| view! { <MedalDisc medal is_won=true /> })}
    }
}

#[component]
pub fn ModeTile(mode: &'static Mode, #[prop(optional)] series: Option<Series>) -> impl IntoView {
    let controller: Controller = expect_context();
    let choice = move || controller.read(|session| session.choice_of(mode));
    view! { <Tile mode series on_press=move || controller.go(Destination::Chosen(choice())) /> }
}

/// It stands for the one that is being played, or else the one with the best medal.
#[component]
pub fn SeriesTile(series: Series) -> impl IntoView {
    let controller: Controller = expect_context();
    let chosen = controller.read(|session| session.menu_choice().params);
    let career = use_career().read_untracked();
    let rank = |mode: &&Mode| {
        let result = career.mode(mode.id);
        (mode.params() == chosen, result.map(|result| (result.medal(), result.is_tried())))
    };
    series.modes.iter().rev().max_by_key(rank).map(|mode| view! { <ModeTile mode series /> })
}
