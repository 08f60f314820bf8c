//! A control for every parameter but the twists that are switches, with the rarer ones folded away.

use leptos::prelude::*;

use crate::engine::twists::Twist;
use crate::engine::{Param, Params};
use crate::text::Text;
use crate::ui::form::{
    ExactSpeed, Fold, GameForm, ParamChoices, ParamNumber, ParamSwitch, RIVALS, SKILLS, SPEEDS,
    TextField, TwistControl,
};
use crate::ui::state::use_guided;
use crate::ui::words::say;

const SIZES: &[(&str, Text)] = &[
    ("12x12", Text::Size12),
    ("15x15", Text::Size15),
    ("20x20", Text::Size20),
    ("30x30", Text::Size30),
    ("40x40", Text::Size40),
    ("fit", Text::Fit),
];
const PEOPLE: &[(&str, Text)] = &[("1", Text::One), ("2", Text::Two)];

#[component]
pub fn Options(form: GameForm) -> impl IntoView {
    let others = Twist::all().filter(|twist| !twist.is_switch());
    let control = move |twist| view! { <TwistControl form twist /> };
    let has_no_rivals = move || !form.has_rivals();
    let is_guided = use_guided();
    view! {
        <ParamChoices form param=Param::Size options=SIZES />
        <ParamChoices form param=Param::Speed options=SPEEDS attr:hidden=is_guided />
        <p class="hint" hidden=move || !is_guided.get()>{say(Text::GuideSetsPace)}</p>
        <ParamSwitch form param=Param::Walls />
        <ParamChoices form param=Param::Humans options=PEOPLE />
        <ParamChoices form param=Param::Rivals options=RIVALS />
        <ParamChoices form param=Param::Skill options=SKILLS attr:hidden=has_no_rivals />
        {others.map(control).collect_view()}
        <ParamNumber form param=Param::Goal />
        <Fold label=Text::MoreOptions is_open=has_folded_choices(form)>
            <TextField
                name="size"
                label=Text::ExactSize
                inputmode="text"
                value=form.field(Param::Size)
                hides=vec!["fit"]
            />
            <ExactSpeed form attr:hidden=is_guided />
            <ParamNumber form param=Param::Level />
            <ParamNumber form param=Param::MaxLevel />
            <ParamNumber form param=Param::PerLevel />
            <ParamNumber form param=Param::Length />
            <ParamSwitch form param=Param::Start off="fixed" on="random" />
            <TextField name="seed" label=Text::Seed hint=Text::Fresh value=form.seed />
        </Fold>
    }
}

/// Whether the fold holds something that would otherwise carry over unseen.
fn has_folded_choices(form: GameForm) -> bool {
    let value = |param| form.field(param).get_untracked();
    let is_unlisted =
        |param, options: &[(&str, Text)]| options.iter().all(|(it, _)| *it != value(param));
    let folded = [Param::Level, Param::MaxLevel, Param::PerLevel, Param::Length, Param::Start];
    is_unlisted(Param::Size, SIZES)
        || is_unlisted(Param::Speed, SPEEDS)
        || folded.into_iter().any(|param| value(param) != param.text(&Params::default()))
        || !form.seed.read_untracked().is_empty()
}
