//! The choice of maze, on the card.

use leptos::prelude::*;

use super::art::MedalDisc;
use crate::engine::twists::Mode;
use crate::engine::{Game, Series, Setup};
use crate::link::Choice;
use crate::path::ModeResult;
use crate::play::{Destination, series_on_offer};
use crate::ui::parts::{Sketch, Thumbnail};
use crate::ui::state::{Controller, use_session};
use crate::ui::words::say;

#[component]
pub fn SeriesChoice() -> impl IntoView {
    let offer = use_session(series_on_offer);
    let buttons = |(series, chosen): (Series, &Mode)| {
        let button = |mode| view! { <ModeButton mode is_chosen=mode == chosen /> };
        view! {
            <div class="series" role="group" aria-label=say(series.name)>
                {series.modes.iter().map(button).collect_view()}
            </div>
        }
    };
    move || offer.get().map(buttons)
}

#[component]
fn ModeButton(mode: &'static Mode, is_chosen: bool) -> impl IntoView {
    let controller: Controller = expect_context();
    let params = mode.params();
    let board = Setup::new(params).ok().map(|setup| {
        let sketch = Sketch::of_ground(Game::new(setup, 0).scene());
        view! { <Thumbnail sketch=Some(sketch) /> }
    });
    view! {
        <button
            type="button"
            class="button"
            data-choice=mode.id
            aria-pressed=is_chosen.to_string()
            on:click=move |_| controller.go(Destination::Chosen(Choice::of(params)))
        >
            <span class="unseen">{say(mode.full_name())}</span>
            <span aria-hidden="true">{board}</span>
            <ModeMedal mode />
        </button>
    }
}

#[component]
pub fn ModeMedal(mode: &'static Mode) -> impl IntoView {
    let medal = use_session(move |session| {
        let records = &session.store().profile().records;
        ModeResult::of(mode, session.guide(), &|setup| records.get(setup)).medal()
    });
    move || medal.get().map(|medal| view! { <MedalDisc medal is_won=true /> })
}
