//! The game form's values. They stay text until Play, and then pass the same checks as a link.

use leptos::prelude::*;

use crate::engine::twists::{Twist, TwistSet};
use crate::engine::{Param, Params};
use crate::link::{Choice, LinkError};
use crate::text::plain;

#[derive(Clone, Copy)]
pub struct GameForm {
    /// By the id of their parameter.
    fields: StoredValue<Vec<RwSignal<String>>>,
    pub seed: RwSignal<String>,
}

impl GameForm {
    pub fn new(choice: &Choice) -> Self {
        let text = |param: Param| match param {
            Param::Size if choice.fit => "fit".to_owned(),
            _ => param.text(&choice.params),
        };
        Self {
            fields: StoredValue::new(Param::all().map(text).map(RwSignal::new).collect()),
            seed: RwSignal::new(choice.seed.map(|seed| seed.to_string()).unwrap_or_default()),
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
        *self.field(Param::Humans).read() != "1" || self.has_rivals()
    }

    pub fn has_rivals(self) -> bool {
        *self.field(Param::Rivals).read() != "0"
    }

    pub fn set_switches(self, on: TwistSet) {
        for twist in Twist::switches() {
            self.field(Param::Twist(twist)).set(if on.has(twist) { "on" } else { "off" }.into());
        }
    }

    /// An empty field takes its default.
    pub fn choice(self) -> Result<Choice, LinkError> {
        let fields = Param::all().map(|param| (param.name(), self.field(param)));
        let mut choice = Choice::default();
        for (name, field) in fields.chain([("seed", self.seed)]) {
            let value = plain(&field.read_untracked());
            if !value.is_empty() {
                choice.set(name, &value)?;
            }
        }
        Ok(choice)
    }
}
