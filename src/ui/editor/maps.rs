//! The player's own maps, and what a new one can begin from.

use leptos::prelude::*;

use super::own_maps::OwnMaps;
use crate::editor::Draft;
use crate::engine::twists::{Mode, maze};
use crate::engine::{Map, Params, Setup};
use crate::journey::Challenge;
use crate::text::{Message, Text};
use crate::ui::parts::Button;
use crate::ui::state::Controller;
use crate::ui::words::{Wording, say};

#[component]
pub fn Maps(#[prop(into)] on_pick: Callback<()>) -> impl IntoView {
    let controller: Controller = expect_context();
    let wording: Wording = expect_context();
    let open = Callback::new(move |params: Params| {
        controller.update(|session| session.editor().begin_from(&params));
        on_pick.run(());
    });
    let blank = move || open.run(Draft::default().params());
    let maze = move |mode: &'static Mode| {
        let traced = move || Map::traced(&Setup::new(mode.params()).unwrap_or_default().board());
        let on_press = move || open.run(Draft::default().params().on_map(traced()));
        view! { <Button action=mode.id label=mode.name on_press /> }
    };
    let challenge = move |it: Challenge| {
        let on_press = move || {
            let params = it.params();
            open.run(Params {
                map: params.map.map(|map| map.named(&wording.now().tell(&it.name()))),
                ..params
            });
        };
        let number = Message::from(it.number());
        view! { <Button action=it.kind() class="button stacked" label=it.name() detail=number on_press /> }
    };
    view! {
        <div class="drawer page">
            <OwnMaps on_pick />
            <h2>{say(Text::BeginFrom)}</h2>
            <div class="actions">
                <Button action="blank" class="button primary" label=Text::BlankBoard on_press=blank />
                {maze::TWIST.modes.iter().map(maze).collect_view()}
            </div>
            <h2>{say(Text::Journey)}</h2>
            <div class="actions">{Challenge::stages().map(challenge).collect_view()}</div>
            <h2>{say(Text::Puzzles)}</h2>
            <div class="actions">{Challenge::puzzles().map(challenge).collect_view()}</div>
        </div>
    }
}
