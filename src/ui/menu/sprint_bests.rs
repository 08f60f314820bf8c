//! The best time in each category of sprint. A press on one plays it.

use leptos::prelude::*;

use crate::engine::Setup;
use crate::link::Choice;
use crate::path::Chip;
use crate::play::{Destination, Session};
use crate::text::{Text, clock};
use crate::ui::form::{Group, Radio};
use crate::ui::path::caption;
use crate::ui::state::{Controller, use_session};
use crate::ui::words::say;

fn has_sprinted(session: &Session) -> bool {
    session.store().profile().records.setups().any(|record| record.setup.contains("goal="))
}

#[component]
pub fn SprintBests() -> impl IntoView {
    let controller: Controller = expect_context();
    let playing = controller.read(Session::menu_choice).params;
    let foods = RwSignal::new(
        Chip::FOODS.into_iter().find(|chip| chip.is_in(&playing)).unwrap_or(Chip::FOODS[0]),
    );
    let radio = move |(chip, value): (Chip, &'static str)| {
        let checked = Signal::derive(move || foods.get() == chip);
        view! { <Radio name="sprint-foods" value checked on_pick=move || foods.set(chip)>{say(caption(chip))}</Radio> }
    };
    let rows = move || {
        let foods = foods.get();
        let row = |board, speed| view! { <Row chips=[board, speed, foods] /> };
        Chip::BOARDS
            .map(|board| view! { <tbody>{Chip::SPEEDS.map(|speed| row(board, speed))}</tbody> })
    };
    let is_shown = use_session(has_sprinted);
    view! {
        <Show when=move || is_shown.get()>
            <section id="sprints">
                <h2>{say(Text::SprintBests)}</h2>
                <Group label=Text::Foods>
                    {Chip::FOODS.into_iter().zip(["1", "3", "5"]).map(radio).collect_view()}
                </Group>
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{say(Text::Goal)}</th>
                            {Chip::GOALS.map(|goal| view! { <th scope="col">{say(caption(goal))}</th> })}
                        </tr>
                    </thead>
                    {rows}
                </table>
            </section>
        </Show>
    }
}

#[component]
fn Row(chips: [Chip; 3]) -> impl IntoView {
    let [board, speed, _] = chips;
    let cell = |goal: Chip| {
        let setup = Setup::new(Chip::category(chips.into_iter().chain([goal]))).ok();
        let setup = setup.filter(|setup| goal.fits(setup.params()));
        view! { <td>{setup.map(|setup| view! { <Best setup /> })}</td> }
    };
    view! {
        <tr>
            <th scope="row"><b>{say(caption(board))}</b> " " {say(caption(speed))}</th>
            {Chip::GOALS.map(cell)}
        </tr>
    }
}

#[component]
fn Best(setup: Setup) -> impl IntoView {
    let controller: Controller = expect_context();
    let (key, params) = (setup.record_key(), *setup.params());
    let best = use_session(move |session| session.store().profile().records.get(&key)?.best_ms);
    view! {
        <button
            type="button"
            data-setup=setup.to_string()
            class:untried=move || best.get().is_none()
            on:click=move |_| controller.go(Destination::Chosen(Choice::of(params)))
        >
            {move || best.get().map_or("–".into(), clock)}
        </button>
    }
}
