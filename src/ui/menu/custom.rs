//! The page for any other setup: a control for every parameter, with the rarer ones folded away.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use super::controls::{Fold, Group, Radio, Switch, TextField, use_invalid};
use super::form::{GameForm, PlayForm, submit};
use super::mixer::TwistSwitch;
use crate::engine::Param;
use crate::engine::twists::{Twist, Values};
use crate::text::Text;
use crate::ui::button::Button;
use crate::ui::controller::Controller;
use crate::ui::hooks::say;

const SIZES: &[(&str, Text)] = &[
    ("12x12", Text::Size12),
    ("15x15", Text::Size15),
    ("20x20", Text::Size20),
    ("30x30", Text::Size30),
    ("40x40", Text::Size40),
    ("fit", Text::Fit),
];
pub const SPEEDS: &[(&str, Text)] = &[
    ("gentle", Text::Gentle),
    ("levels", Text::Levels),
    ("slow", Text::Slow),
    ("normal", Text::Normal),
    ("fast", Text::Fast),
    ("step", Text::ByStep),
];
const PEOPLE: &[(&str, Text)] = &[("1", Text::One), ("2", Text::Two)];
pub const RIVALS: &[(&str, Text)] =
    &[("0", Text::Zero), ("1", Text::One), ("2", Text::Two), ("3", Text::Three)];
pub const SKILLS: &[(&str, Text)] = &[
    ("easy", Text::EasySkill),
    ("normal", Text::NormalSkill),
    ("hard", Text::HardSkill),
    ("expert", Text::ExpertSkill),
];

#[component]
pub fn CustomPage(form: GameForm) -> impl IntoView {
    let controller: Controller = expect_context();
    let (switches, others): (Vec<_>, Vec<_>) = Twist::all().partition(|twist| twist.is_switch());
    let control = move |twist| view! { <TwistControl form twist /> };
    let has_no_rivals = move || *form.field(Param::Rivals).read() == "0";
    let watch = move || submit(controller, |session| session.watch_it_win(form.plan()?));
    view! {
        <PlayForm form>
            <div class="page">
                <ParamChoices form param=Param::Size options=SIZES />
                <ParamChoices form param=Param::Speed options=SPEEDS />
                <ParamSwitch form param=Param::Walls />
                <ParamChoices form param=Param::Humans options=PEOPLE />
                <ParamChoices form param=Param::Rivals options=RIVALS />
                <ParamChoices form param=Param::Skill options=SKILLS attr:hidden=has_no_rivals />
                {others.into_iter().map(control).collect_view()}
                <ParamNumber form param=Param::Goal />
                <div class="switches">{switches.into_iter().map(control).collect_view()}</div>
                <Fold label=Text::MoreOptions>
                    <TextField
                        name="size"
                        label=Text::ExactSize
                        inputmode="text"
                        value=form.field(Param::Size)
                        hides=&["fit"]
                    />
                    <ExactSpeed form />
                    <ParamNumber form param=Param::Level />
                    <ParamNumber form param=Param::MaxLevel />
                    <ParamNumber form param=Param::PerLevel />
                    <ParamNumber form param=Param::Length />
                    <ParamSwitch form param=Param::Start off="fixed" on="random" />
                    <TextField name="seed" label=Text::Seed hint=Text::Fresh value=form.seed />
                </Fold>
                <Button action="autopilot" label=say(Text::WatchItWin) on_press=watch />
            </div>
        </PlayForm>
    }
}

/// It stays empty while the speed is one of those with a name.
#[component]
pub fn ExactSpeed(form: GameForm) -> impl IntoView {
    let hides = &["gentle", "levels", "slow", "normal", "fast", "step"];
    view! { <TextField name="speed" label=Text::ExactSpeed value=form.field(Param::Speed) hides /> }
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
    let (value, hides) = (form.field(param), &["auto", "off"]);
    let hint = if param == Param::Goal { Text::NoGoal } else { Text::Automatic };
    view! { <TextField name=param.name() label=param.label() hint value hides /> }
}
