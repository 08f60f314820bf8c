//! A control for each kind of parameter.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use super::GameForm;
use super::controls::{Group, Radio, Switch, TextField, use_invalid};
use crate::engine::Param;
use crate::engine::twists::{Twist, Values};
use crate::text::{Text, phrase};
use crate::ui::words::{say, text};

pub const SPEEDS: &[(&str, Text)] = &[
    ("gentle", Text::Gentle),
    ("levels", Text::Levels),
    ("slow", Text::Slow),
    ("normal", Text::Normal),
    ("fast", Text::Fast),
    ("step", Text::ByStep),
];
pub const RIVALS: &[(&str, Text)] =
    &[("0", Text::Zero), ("1", Text::One), ("2", Text::Two), ("3", Text::Three)];
pub const SKILLS: &[(&str, Text)] = &[
    ("easy", Text::EasySkill),
    ("normal", Text::NormalSkill),
    ("hard", Text::HardSkill),
    ("expert", Text::ExpertSkill),
];

/// It stays empty while the speed is one of those with a name.
#[component]
pub fn ExactSpeed(form: GameForm) -> impl IntoView {
    let (value, hides) = (form.field(Param::Speed), SPEEDS.iter().map(|it| it.0).collect());
    view! { <TextField name="speed" label=Text::ExactSpeed value hides /> }
}

#[component]
pub fn TwistControl(form: GameForm, twist: &'static Twist) -> impl IntoView {
    let param = Param::Twist(twist);
    match twist.values {
        Values::Switch => EitherOf3::A(view! { <TwistSwitch form twist /> }),
        Values::UpTo(_) => EitherOf3::B(view! { <ParamNumber form param /> }),
        Values::OneOf(options) => EitherOf3::C(view! {
            <ParamChoices
                form
                param
                options
                attr:role="radiogroup"
                attr:aria-invalid=use_invalid(param.name())
            />
        }),
    }
}

#[component]
pub fn ParamChoices(
    form: GameForm,
    param: Param,
    options: &'static [(&'static str, Text)],
) -> impl IntoView {
    let field = form.field(param);
    let radio = move |&(value, label): &(&'static str, Text)| {
        let checked = Signal::derive(move || *field.read() == value);
        view! {
            <Radio name=param.name() value checked on_pick=move || field.set(value.into())>
                {say(label)}
            </Radio>
        }
    };
    view! { <Group label=param.label()>{options.iter().map(radio).collect_view()}</Group> }
}

#[component]
pub fn ParamSwitch(
    form: GameForm,
    param: Param,
    #[prop(default = "off")] off: &'static str,
    #[prop(default = "on")] on: &'static str,
) -> impl IntoView {
    let field = form.field(param);
    let checked = Signal::derive(move || *field.read() == on);
    let on_change = Callback::new(move |is_on| field.set(if is_on { on } else { off }.into()));
    view! { <Switch name=param.name() label=param.label() value=on checked on_change /> }
}

#[component]
pub fn ParamNumber(form: GameForm, param: Param) -> impl IntoView {
    let (value, hides) = (form.field(param), vec!["auto", "off"]);
    let hint = if param == Param::Goal { Text::NoGoal } else { Text::Automatic };
    view! { <TextField name=param.name() label=param.label() hint value hides /> }
}

/// It is greyed out while something that it does not combine with is on.
#[component]
pub fn TwistSwitch(
    form: GameForm,
    twist: &'static Twist,
    #[prop(default = "checkbox")] class: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let field = form.field(Param::Twist(twist));
    let clash = Memo::new(move |_| {
        if form.is_versus() && !Param::Twist(twist).works_in_versus() {
            return Some(Text::Versus);
        }
        let (one, other) = form.switches().with(twist, 1).clash()?;
        [one, other].contains(&twist).then_some(if one == twist { other.label } else { one.label })
    });
    let checked = Signal::derive(move || *field.read() == "on");
    let on_change = Callback::new(move |is_on| field.set(if is_on { "on" } else { "off" }.into()));
    let line = move || match clash.get() {
        Some(other) => phrase::not_with(other),
        None => twist.line.into(),
    };
    let disabled = Signal::derive(move || clash.get().is_some() && !checked.get());
    view! {
        <Switch name=twist.name label=twist.label class checked disabled on_change>
            <small {..text(line)}></small>
            {children.map(|children| children())}
        </Switch>
    }
}
