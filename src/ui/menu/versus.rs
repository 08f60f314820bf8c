//! The page of matches.

use leptos::prelude::*;

use super::matches::MatchRecords;
use super::mode_tile::ModeTile;
use crate::engine::twists::Mode;
use crate::text::Text;
use crate::ui::form::GameForm;
use crate::ui::parts::Button;
use crate::ui::state::{Controller, MenuState, Page};

#[component]
pub fn VersusPage(form: GameForm) -> impl IntoView {
    let (controller, menu): (Controller, MenuState) = (expect_context(), expect_context());
    let mix = move || {
        if !form.is_versus() {
            form.show(&controller.read(|session| session.choice_of(&Mode::VERSUS[0])).params);
        }
        menu.turn_to(Page::Mixer);
    };
    view! {
        <div class="page matches">
            <div class="modes">{Mode::VERSUS.iter().map(|mode| view! { <ModeTile mode /> }).collect_view()}</div>
            <Button action="mixer" class="chip" icon="#icon-sliders" label=Text::MatchWithTwists on_press=mix />
            <MatchRecords />
        </div>
    }
}
