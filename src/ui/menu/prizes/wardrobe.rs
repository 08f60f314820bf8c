//! The hats and the trails. Those that are earned can be put on, and the rest say what earns them.

use leptos::prelude::*;

use crate::path::{Garment, Headway, Wearable};
use crate::text::{Message, Text};
use crate::ui::form::{Group, Radio};
use crate::ui::menu::career::use_career;
use crate::ui::path::Model;
use crate::ui::state::{Controller, use_session};
use crate::ui::words::say;

/// All of one kind, after `bare`, which is to wear none.
#[component]
pub fn Rack(label: Text, bare: Garment) -> impl IntoView {
    let career = use_career().read_untracked();
    let of_its_kind = Wearable::ALL.iter().filter(|it| it.garment.words().0 == bare.words().0);
    let hanger = |it: &Wearable| {
        view! { <Hanger garment=it.garment name=it.name line=it.line() headway=it.headway(&career) /> }
    };
    let hangers = of_its_kind.map(hanger).collect_view();
    view! {
        <Group label class="swatches wardrobe">
            <Hanger garment=bare name=Text::NothingWorn line=Message::default() headway=Headway::new(1, 1) />
            {hangers}
        </Group>
    }
}

#[component]
fn Hanger(garment: Garment, name: Text, line: Message, headway: Headway) -> impl IntoView {
    let controller: Controller = expect_context();
    let checked = use_session(move |session| garment.is_worn(session.preferences())).into();
    let on_pick = move || {
        controller
            .update(|session| session.store_mut().change_preferences(|all| garment.put_on(all)));
    };
    let (group, value) = garment.words();
    view! {
        <Radio name=group value checked on_pick disabled=!headway.is_done()>
            <Model garment />
            {say(name)}
            <small>{say(line)}</small>
            <span class="meter" hidden=headway.is_done() style=("--percent", headway.percent().to_string())></span>
        </Radio>
    }
}
