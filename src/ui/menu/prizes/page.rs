//! What is nearest, and then all that there is.

use leptos::prelude::*;

use super::medals::MedalRow;
use super::row::PrizeRow;
use super::wardrobe::Rack;
use crate::path::{Career, Feat, Garment, Headway, Prize};
use crate::profile::{Hat, Trail};
use crate::text::Text;
use crate::ui::menu::career::use_career;
use crate::ui::words::say;

#[component]
pub fn PrizesPage() -> impl IntoView {
    let career = use_career();
    view! { <div class="page prizes">{move || view! { <Sections career=career.get() /> }}</div> }
}

/// It is made afresh when the career changes, so its parts need not follow that.
#[component]
fn Sections(career: Career) -> impl IntoView {
    let row = |prize| view! { <PrizeRow prize /> };
    let nearest = Prize::nearest(&career);
    let modes = || career.modes.iter().filter(|result| result.standards().next().is_some());
    let medals = modes().flat_map(|result| result.standards()).count();
    view! {
        <section hidden=nearest.is_empty()>
            <h2>{say(Text::Nearest)}</h2>
            <div id="nearest" class="prize-rows">{nearest.iter().copied().map(row).collect_view()}</div>
        </section>
        <Rack label=Text::Hats bare=Garment::Hat(Hat::None) />
        <Rack label=Text::Trails bare=Garment::Trail(Trail::None) />
        <section>
            <Heading label=Text::Feats have=Feat::done(&career).count() need=Feat::ALL.len() />
            <div id="feats" class="prize-rows">{Feat::ALL.iter().map(Prize::Feat).map(row).collect_view()}</div>
        </section>
        <section>
            <Heading label=Text::Medals have=career.medals().count() need=medals />
            <div id="medals" class="prize-rows">
                {modes().map(|&result| view! { <MedalRow result /> }).collect_view()}
            </div>
        </section>
    }
}

#[component]
fn Heading(label: Text, have: usize, need: usize) -> impl IntoView {
    let count = Headway::new(have as u32, need as u32).describe();
    view! { <h2>{say(label)} <small>{say(count)}</small></h2> }
}
