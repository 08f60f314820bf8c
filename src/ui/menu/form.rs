//! The game form's values. They stay text until Play, and then pass the same checks as a link.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::browser::page;
use crate::engine::twists::{Twist, TwistSet};
use crate::engine::{Param, Params};
use crate::link::{LinkError, Plan};
use crate::play::{Destination, Notice, Session};
use crate::text::{Text, plain};
use crate::ui::controller::Controller;
use crate::ui::hooks::say;

#[derive(Clone, Copy)]
pub struct GameForm {
    /// By the id of their parameter.
    fields: StoredValue<Vec<RwSignal<String>>>,
    pub seed: RwSignal<String>,
}

impl GameForm {
    pub fn new(plan: &Plan) -> Self {
        let text = |param: Param| match param {
            Param::Size if plan.fit => "fit".to_owned(),
            _ => param.text(&plan.params),
        };
        Self {
            fields: StoredValue::new(Param::all().map(text).map(RwSignal::new).collect()),
            seed: RwSignal::new(plan.seed.map(|seed| seed.to_string()).unwrap_or_default()),
        }
    }

    pub fn show(self, params: &Params) {
        Param::all().for_each(|param| self.field(param).set(param.text(params)));
    }

    pub fn field(self, param: Param) -> RwSignal<String> {
        self.fields.read_value()[param.id() as usize]
    }

    /// The twists that are switched on.
    pub fn switches(self) -> TwistSet {
        let on = Twist::switches().filter(|twist| *self.field(Param::Twist(twist)).read() == "on");
        on.fold(TwistSet::NONE, |set, twist| set.with(twist, 1))
    }

    pub fn is_versus(self) -> bool {
        *self.field(Param::Humans).read() != "1" || *self.field(Param::Rivals).read() != "0"
    }

    pub fn set_solo(self) {
        self.field(Param::Humans).set("1".into());
        self.field(Param::Rivals).set("0".into());
    }

    pub fn set_switches(self, on: TwistSet) {
        for twist in Twist::switches() {
            self.field(Param::Twist(twist)).set(if on.has(twist) { "on" } else { "off" }.into());
        }
    }

    /// An empty field takes its default.
    pub fn plan(self) -> Result<Plan, LinkError> {
        let fields = Param::all().map(|param| (param.name(), self.field(param)));
        let mut plan = Plan::default();
        for (name, field) in fields.chain([("seed", self.seed)]) {
            let value = plain(&field.read_untracked());
            if !value.is_empty() {
                plan.set(name, &value)?;
            }
        }
        Ok(plan)
    }
}

/// A page of controls, with Play under it.
#[component]
pub fn PlayForm(form: GameForm, children: Children) -> impl IntoView {
    let controller: Controller = expect_context();
    let play = move |event: SubmitEvent| {
        event.prevent_default();
        submit(controller, |session| session.go(&Destination::Chosen(form.plan()?)));
    };
    view! {
        <form class="sheet" on:submit=play>
            {children()}
            <button type="submit" class="button primary" data-action="play">
                {say(Text::Play)}
            </button>
        </form>
    }
}

/// Starts what the form asks for, or else says what is wrong and turns to that field.
pub fn submit(controller: Controller, start: impl FnOnce(&mut Session) -> Result<(), LinkError>) {
    controller.try_to_go(|session| {
        start(session).map_err(|error| {
            let name = error.parameter();
            page::reveal(&format!("dialog [name={name}]:is([type=text], :checked)"));
            Notice::Form(error)
        })
    });
}
