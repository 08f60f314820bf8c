//! The page that combines twists: pick any, or take a surprise.

use leptos::prelude::*;

use super::controls::Switch;
use super::form::{GameForm, PlayForm};
use crate::engine::twists::{Twist, TwistSet};
use crate::engine::{Param, Random};
use crate::text::Text;
use crate::ui::board::Picture;
use crate::ui::button::Button;
use crate::ui::controller::Controller;
use crate::ui::hooks::{say, use_fruit, use_language};

#[component]
pub fn MixerPage(form: GameForm) -> impl IntoView {
    let controller: Controller = expect_context();
    let language = use_language().get_untracked();
    // Few twists work in a match, and this page has no way to leave one.
    form.set_solo();
    let surprise = move || {
        let seed = controller.read(|session| session.host().fresh_seed());
        form.set_switches(TwistSet::surprise(Random::new(seed)));
    };
    let mix = move || {
        let names: Vec<_> = form.switches().iter().map(|twist| language.say(twist.label)).collect();
        if names.is_empty() { language.say(Text::PickAny).into() } else { names.join(" + ") }
    };
    let card = move |twist: &'static Twist| {
        let picture = twist.picture().game();
        view! {
            <TwistSwitch form twist class="mix">
                <Picture game=picture fruit=use_fruit() />
            </TwistSwitch>
        }
    };
    view! {
        <PlayForm form>
            <div class="mixed">
                <p role="status" prop:textContent=mix></p>
                <Button action="surprise" class="chip" icon="#icon-dice" label=say(Text::Surprise) on_press=surprise />
            </div>
            <div class="page mixer">{Twist::switches().map(card).collect_view()}</div>
        </PlayForm>
    }
}

/// It is greyed out while something that it does not combine with is on.
#[component]
pub fn TwistSwitch(
    form: GameForm,
    twist: &'static Twist,
    #[prop(default = "checkbox")] class: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let language = use_language().get_untracked();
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
        Some(other) => language.fill(Text::NotWith, &[&language.say(other)]),
        None => twist.line.map_or("", |line| language.say(line)).into(),
    };
    let disabled = Signal::derive(move || clash.get().is_some() && !checked.get());
    view! {
        <Switch name=twist.name label=twist.label class checked disabled on_change>
            <small prop:textContent=line></small>
            {children.map(|children| children())}
        </Switch>
    }
}
