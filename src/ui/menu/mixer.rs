//! The page that combines twists: pick any, or take a surprise.

use leptos::prelude::*;

use super::play_form::PlayForm;
use crate::engine::Random;
use crate::engine::twists::{Twist, TwistSet};
use crate::link::Choice;
use crate::text::{Joint, Text};
use crate::ui::board::Picture;
use crate::ui::form::{GameForm, TwistSwitch};
use crate::ui::parts::Button;
use crate::ui::state::{Controller, use_fruit};
use crate::ui::words::text;

/// Classic, with these twists. Nothing else carries over, since the page has no control for it.
pub fn mixer_form(switches: TwistSet) -> GameForm {
    let form = GameForm::new(&Choice::first_visit());
    form.set_switches(switches);
    form
}

#[component]
pub fn MixerPage(form: GameForm) -> impl IntoView {
    let controller: Controller = expect_context();
    let surprise = move || {
        let seed = controller.read(|session| session.host().fresh_seed());
        form.set_switches(TwistSet::surprise(Random::new(seed)));
    };
    let mix = move || {
        let names: Vec<_> = form.switches().iter().map(|twist| twist.label).collect();
        if names.is_empty() { Text::PickAny.into() } else { Joint::Mark(" + ").join(names) }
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
                <p role="status" {..text(mix)}></p>
                <Button action="surprise" class="chip" icon="#icon-dice" label=Text::Surprise on_press=surprise />
            </div>
            <div class="page mixer">{Twist::switches().map(card).collect_view()}</div>
        </PlayForm>
    }
}
