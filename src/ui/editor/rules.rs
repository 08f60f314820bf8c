//! The map's size, and the rules that it is played by. Each change applies at once.

use leptos::prelude::*;

use super::hooks::use_draft;
use crate::editor::Draft;
use crate::engine::twists::Twist;
use crate::engine::{Param, Size};
use crate::link::Choice;
use crate::play::Notice;
use crate::text::{Text, plain};
use crate::ui::form::{
    ExactSpeed, GameForm, ParamChoices, ParamNumber, ParamSwitch, RIVALS, SKILLS, SPEEDS,
    TwistControl,
};
use crate::ui::parts::Button;
use crate::ui::state::Controller;
use crate::ui::words::say;

#[component]
pub fn Rules(refusal: RwSignal<Option<Notice>>) -> impl IntoView {
    let controller: Controller = expect_context();
    let params = use_draft(Draft::params);
    let form = GameForm::new(&Choice::of(params.get_untracked()));
    // Undo can change them behind the form's back.
    Effect::new(move || form.show(&params.get()));
    let apply = move |_| match form.choice() {
        Ok(choice) => {
            refusal.set(None);
            controller.edit(|draft| draft.set_rules(&choice.params));
        }
        Err(error) => refusal.set(Some(Notice::Form(error))),
    };
    let size = move || params.read().size;
    let twists = Twist::all().filter(|&twist| Param::Twist(twist).works_on_a_map());
    view! {
        <div class="drawer page">
            <Side
                refusal
                name="cols"
                label=Text::Columns
                cells=Signal::derive(move || size().cols)
                on_change=Callback::new(move |cols| controller.edit(|draft| draft.resize(cols, draft.map().size().rows)))
            />
            <Side
                refusal
                name="rows"
                label=Text::Rows
                cells=Signal::derive(move || size().rows)
                on_change=Callback::new(move |rows| controller.edit(|draft| draft.resize(draft.map().size().cols, rows)))
            />
            <div class="folded" on:change=apply>
                <ParamChoices form param=Param::Speed options=SPEEDS />
                <ExactSpeed form />
                <ParamSwitch form param=Param::Walls />
                <ParamNumber form param=Param::Goal />
                <ParamNumber form param=Param::Length />
                <ParamChoices form param=Param::Rivals options=RIVALS />
                <ParamChoices
                    form
                    param=Param::Skill
                    options=SKILLS
                    attr:hidden=move || params.read().lineup.rivals == 0
                />
                {twists.map(|twist| view! { <TwistControl form twist /> }).collect_view()}
            </div>
        </div>
    }
}

/// A number is taken only once it is whole, since the 4 of 40 would cut most of the map away.
#[component]
fn Side(
    refusal: RwSignal<Option<Notice>>,
    name: &'static str,
    label: Text,
    cells: Signal<u8>,
    on_change: Callback<u8>,
) -> impl IntoView {
    let take = move |event| {
        let field = event_target::<web_sys::HtmlInputElement>(&event);
        let is_a_side = |cells: &u8| (Size::MIN_SIDE..=Size::MAX_SIDE).contains(cells);
        let typed = plain(&field.value()).parse().ok().filter(is_a_side);
        refusal.set(typed.is_none().then_some(Notice::Side(label)));
        on_change.run(typed.unwrap_or(cells.get()));
        field.set_value(&cells.get().to_string());
    };
    view! {
        <div class="field side" role="group" aria-label=say(label)>
            <span>{say(label)}</span>
            <Button action="fewer" label=Text::Fewer icon="#icon-minus" on_press=move || on_change.run(cells.get() - 1) />
            <input type="text" name=name inputmode="numeric" aria-label=say(label) prop:value=cells on:change=take />
            <Button action="more" label=Text::More icon="#icon-plus" on_press=move || on_change.run(cells.get() + 1) />
        </div>
    }
}
