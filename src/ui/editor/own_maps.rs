//! The list of the player's maps.

use std::cmp::Reverse;

use leptos::prelude::*;

use crate::engine::{Params, Setup};
use crate::play::{Figure, Session};
use crate::profile::KeptMap;
use crate::text::{DatePart, Joint, Message, Text, phrase};
use crate::ui::parts::{Button, Deletable, Deleted, PagedList, Sketch, Thumbnail};
use crate::ui::reactive::use_in_turns;
use crate::ui::state::{Controller, use_session};
use crate::ui::words::{Wording, say};

#[derive(Clone, PartialEq, Eq, Hash)]
struct ListedMap {
    id: u64,
    code: String,
    changed_at: u64,
    is_received: bool,
}

#[derive(Clone)]
struct Portrait {
    sketch: Option<Sketch>,
    name: Message,
    note: Message,
}

#[component]
pub fn OwnMaps(on_pick: Callback<()>) -> impl IntoView {
    let deleted = Deleted::<KeptMap>::new();
    let first = move |session: &Session, count| {
        let gone = deleted.all();
        let mut maps: Vec<_> = session.store().maps().iter().chain(&gone).collect();
        maps.sort_by_key(|map| Reverse((map.order, map.id)));
        maps.dedup_by_key(|map| map.id);
        let listed = |&KeptMap { id, ref code, changed_at, is_received, .. }| {
            Some(ListedMap { id, code: code.clone()?, changed_at, is_received })
        };
        maps.into_iter().take(count).filter_map(listed).collect()
    };
    let row = move |map| view! { <OwnMap map deleted on_pick /> }.into_any();
    view! { <PagedList id="my-maps" heading=Text::MyMaps first row /> }
}

#[component]
fn OwnMap(map: ListedMap, deleted: Deleted<KeptMap>, on_pick: Callback<()>) -> impl IntoView {
    let controller: Controller = expect_context();
    let id = map.id;
    let wording: Wording = expect_context();
    let portrait = use_in_turns(move || Some(controller.read(|it| portray(&map, it))));
    let is_open = use_session(move |session| session.open_map_id() == Some(id));
    let open = move || {
        controller.update(|session| session.editor().open_map(id));
        on_pick.run(());
    };
    let duplicate =
        move || controller.update(|session| session.editor().duplicate_map(id, &wording.now()));
    let on_delete =
        move || deleted.add(id, controller.update(|session| session.editor().delete_map(id)));
    let on_undo = move || {
        if let Some(map) = deleted.take(id) {
            controller.update(|session| session.editor().undelete_map(map));
        }
    };
    let words =
        |Portrait { name, note, .. }| view! { <span>{say(name)}</span> <small>{say(note)}</small> };
    view! {
        <li class:current=is_open>
            <Thumbnail sketch=Signal::derive(move || portrait.get()?.sketch) />
            <p>{move || portrait.get().map(words)}</p>
            <Deletable is_deleted=move || deleted.has(id) on_delete on_undo>
                <Button action="duplicate" label=Text::Duplicate icon="#icon-copy" on_press=duplicate />
                <Button action="open" label=Text::Edit icon="#icon-pencil" on_press=open />
            </Deletable>
        </li>
    }
}

fn portray(map: &ListedMap, session: &Session) -> Portrait {
    let date = Message::Date(session.host().date_at(map.changed_at), DatePart::Day);
    let params = match Params::from_map_code(&map.code) {
        Ok(params) => params,
        Err(error) => {
            return Portrait { sketch: None, name: error.of_a_map().into(), note: date };
        }
    };
    let records = &session.store().profile().records;
    let record = Setup::new(params).ok().and_then(|setup| records.get(&setup.record_key()));
    let best = record.filter(|record| record.best > 0).map(|record| {
        let best = Figure::of_best(&params, record.best, record.best_ms).with_unit();
        phrase::best_is(best)
    });
    let size = format!("{}×{}", params.size.cols, params.size.rows).into();
    let source = map.is_received.then(|| Text::FromALink.into());
    let facts = Joint::DOT.join([size].into_iter().chain(best).chain(source));
    Portrait {
        sketch: params.map.map(|map| Sketch::of(&map.scene(&params))),
        name: params.name(),
        note: Joint::LINE.join([facts, date]),
    }
}
