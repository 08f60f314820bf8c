//! A sprint's goal, board, speed and foods, as chips on its card.

use leptos::prelude::*;

use super::series::ModeMedal;
use crate::engine::twists::Mode;
use crate::engine::{Param, Params};
use crate::link::Choice;
use crate::path::Chip;
use crate::play::{Destination, category_on_offer};
use crate::text::{Message, Text, phrase};
use crate::ui::sprite::Sprite;
use crate::ui::state::{Controller, use_fruit, use_session};
use crate::ui::words::say;

const GROUPS: [(Text, &[Chip]); 4] = [
    (Text::Goal, &Chip::GOALS),
    (Text::Foods, &Chip::FOODS),
    (Text::Board, &Chip::BOARDS),
    (Text::Speed, &Chip::SPEEDS),
];

#[component]
pub fn CategoryChoice() -> impl IntoView {
    let offer = use_session(category_on_offer);
    let groups = |params: Params| {
        let group = move |(label, chips): (Text, &[Chip])| {
            view! {
                <div class="series" role="group" aria-label=say(label)>
                    {chips.iter().map(|&chip| view! { <ChipButton chip params /> }).collect_view()}
                </div>
            }
        };
        view! { <div class="category">{GROUPS.map(group)}</div> }
    };
    move || offer.get().map(groups)
}

#[component]
fn ChipButton(chip: Chip, params: Params) -> impl IntoView {
    let controller: Controller = expect_context();
    let (chosen, alone) = (chip.pressed_in(params), Chip::category([chip]));
    let (id, name) = match chip {
        Chip::Goal(goal) => (format!("sprint-{goal}"), phrase::labelled(Text::Sprint, goal)),
        Chip::AllFoods => ("sprint-all".into(), Text::SprintAll.into()),
        Chip::Board(_) => (Param::Size.text(&alone), caption(chip)),
        Chip::Speed(_) => (Param::Speed.text(&alone), caption(chip)),
        Chip::Foods(count) => (format!("foods-{count}"), phrase::labelled(Text::Foods, count)),
    };
    let mode =
        Mode::SPRINTS.iter().find(|mode| matches!(chip, Chip::Goal(_)) && mode.params() == chosen);
    let fruit = matches!(chip, Chip::Foods(_))
        .then(|| view! { <Sprite href=use_fruit() class="chip-fruit" /> });
    view! {
        <button
            type="button"
            class="button"
            data-choice=id
            aria-pressed=chip.is_in(&params).to_string()
            disabled=!chip.fits(&params)
            on:click=move |_| controller.go(Destination::Chosen(Choice::of(chosen)))
        >
            <span class="unseen">{say(name)}</span>
            <span aria-hidden="true">{say(caption(chip))} {fruit}</span>
            {mode.map(|mode| view! { <ModeMedal mode /> })}
        </button>
    }
}

/// As short as it can be.
pub fn caption(chip: Chip) -> Message {
    match chip {
        Chip::Goal(goal) => goal.into(),
        Chip::AllFoods => Text::AllFoods.into(),
        Chip::Board(_) => Param::Size.describe(&Chip::category([chip])),
        Chip::Speed(_) => Param::Speed.describe(&Chip::category([chip])),
        Chip::Foods(count) => count.into(),
    }
}
