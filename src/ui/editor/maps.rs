//! The player's own maps, and what a new one can begin from.

use leptos::prelude::*;

use super::hooks::use_draft;
use crate::editor::Draft;
use crate::engine::twists::{Mode, maze};
use crate::engine::{Map, Params, Setup};
use crate::journey::Challenge;
use crate::profile::KeptMap;
use crate::text::{Language, Text};
use crate::ui::button::Button;
use crate::ui::controller::Controller;
use crate::ui::hooks::{say, use_language, use_session};

#[component]
pub fn Maps(#[prop(into)] on_pick: Callback<()>) -> impl IntoView {
    let controller: Controller = expect_context();
    let language = use_language();
    let own = use_session(|session| session.store().maps().iter().cloned().collect::<Vec<_>>());
    let open = Callback::new(move |params: Params| {
        controller.open_editor(Some(&params));
        on_pick.run(());
    });
    let blank = move || open.run(Draft::default().params());
    let maze = move |mode: &'static Mode| {
        let traced = move || Map::traced(Setup::new(mode.params()).unwrap_or_default());
        let on_press = move || open.run(Draft::default().params().on_map(traced()));
        view! { <Button action=mode.id label=say(mode.name) on_press /> }
    };
    let challenge = move |it: Challenge| {
        let name = move || it.name(language.get());
        let on_press = move || {
            let params = it.params();
            open.run(Params { map: params.map.map(|map| map.named(name())), ..params });
        };
        let number = Signal::derive(move || it.number().to_string());
        view! { <Button action=it.kind() class="button stacked" label=Signal::derive(name) detail=number on_press /> }
    };
    view! {
        <div class="drawer page">
            <h2 hidden=move || own.read().is_empty()>{say(Text::MyMaps)}</h2>
            <ul id="my-maps" class="games" hidden=move || own.read().is_empty()>
                <For each=move || own.get() key=|map| (map.id, map.order) let(map)>
                    <OwnMap map open />
                </For>
            </ul>
            <h2>{say(Text::BeginFrom)}</h2>
            <div class="actions">
                <Button action="blank" class="button primary" label=say(Text::BlankBoard) on_press=blank />
                {maze::TWIST.modes.iter().map(maze).collect_view()}
            </div>
            <h2>{say(Text::Journey)}</h2>
            <div class="actions">{Challenge::stages().map(challenge).collect_view()}</div>
            <h2>{say(Text::Puzzles)}</h2>
            <div class="actions">{Challenge::puzzles().map(challenge).collect_view()}</div>
        </div>
    }
}

#[component]
fn OwnMap(map: KeptMap, open: Callback<Params>) -> impl IntoView {
    let controller: Controller = expect_context();
    let language: Language = use_language().get_untracked();
    let params = map.params().unwrap_or_default();
    let draft = use_draft(Draft::params);
    let best = controller.read(|session| {
        let setup = Setup::new(params).ok()?;
        let record =
            session.store().profile().records.get(&setup.record_key()).filter(|it| it.best > 0)?;
        let time = record.best_ms.filter(|_| setup.params().goal.is_some());
        let best = time.map_or(record.best.to_string(), |ms| params.speed.measure(ms, language));
        Some(format!(" · {}", language.fill(Text::BestIs, &[&best])))
    });
    let note = format!("{}×{}{}", params.size.cols, params.size.rows, best.unwrap_or_default());
    let (is_asked, set_asked) = signal(false);
    let label = Signal::derive(move || {
        language.say(if is_asked.get() { Text::ReallyDelete } else { Text::Delete })
    });
    let delete = move || match is_asked.get() {
        true => controller.update(|session| session.delete_map(map.id)),
        false => set_asked.set(true),
    };
    view! {
        <li class:current=move || draft.get() == params>
            <p>{params.name(language)} <small>{note}</small></p>
            <Button action="delete" label on_press=delete />
            <Button action="open" label=say(Text::Edit) on_press=move || open.run(params) />
        </li>
    }
}
