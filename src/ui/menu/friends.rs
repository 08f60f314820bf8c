//! A table of friends, whose rows can be raced, renamed and deleted.

use leptos::either::Either;
use leptos::prelude::*;

use crate::link::{Name, Plan};
use crate::play::{Destination, Session, Standing, standings};
use crate::profile::Sender;
use crate::text::{Joint, Text, phrase};
use crate::ui::parts::{Button, Deletable, Deleted, PagedList};
use crate::ui::path::StandingName;
use crate::ui::state::{Controller, use_session};
use crate::ui::words::{say, text};

/// Of the game on screen.
#[component]
pub fn FriendsPage() -> impl IntoView {
    let plan = expect_context::<Controller>().read(|session| *session.play().plan());
    view! {
        <div class="page friends-page">
            <h3>{say(plan.describe())}</h3>
            <FriendList plan />
            <p class="hint">{say(Text::FriendsLine)}</p>
        </div>
    }
}

#[component]
pub fn FriendList(plan: Plan) -> impl IntoView {
    let controller: Controller = expect_context();
    Effect::new(move || controller.update(|it| it.store_mut().open_friends(&plan)));
    let deleted = Deleted::<Vec<Sender>>::new();
    let rows = use_session(move |session| standings(session, plan, &deleted.all().concat()));
    // By id, so that a field keeps the focus as its name changes.
    let first = move |_: &Session, count| rows.read().iter().take(count).map(|it| it.id).collect();
    let row = move |id| {
        let first = rows.read_untracked().iter().find(|row| row.id == id).cloned();
        first.map(|first| view! { <Row plan rows first deleted /> }).into_any()
    };
    view! { <PagedList id="friend-list" heading=Text::Friends first row /> }
}

/// `first` is how it stood when it came.
#[component]
fn Row(
    plan: Plan,
    rows: Memo<Vec<Standing>>,
    first: Standing,
    deleted: Deleted<Vec<Sender>>,
) -> impl IntoView {
    let (id, is_own) = (first.id, first.is_own());
    let row =
        Memo::new(move |_| rows.read().iter().find(|row| row.id == id).unwrap_or(&first).clone());
    let name = match is_own {
        true => Either::Left(view! { <StandingName row=row.get_untracked() /> }),
        false => Either::Right(view! { <NameField row /> }),
    };
    let results = move || {
        let best = phrase::best_is(row.read().best.with_unit());
        Joint::DOT.join([best].into_iter().chain(row.read().first()))
    };
    view! {
        <li aria-current=is_own.then_some("true")>
            <span class="place">{move || row.read().place}</span>
            <p>{name} <small {..text(results)}></small></p>
            {(!is_own).then(|| view! { <RowButtons plan row deleted /> })}
        </li>
    }
}

#[component]
fn NameField(row: Memo<Standing>) -> impl IntoView {
    let controller: Controller = expect_context();
    let rename = move |event| {
        let (name, senders) = (Name::new(&event_target_value(&event)), row.get().senders);
        controller.update(|session| {
            let store = session.store_mut();
            store.change_preferences(|all| senders.iter().for_each(|it| all.rename(it, name)));
        });
    };
    view! {
        <input
            type="text"
            name="friend"
            autocomplete="off"
            maxlength=Name::MOST_CHARACTERS
            placeholder=say(Text::AFriend)
            aria-label=say(Text::FriendsName)
            prop:value=move || String::from(row.read().name)
            on:change=rename
        />
    }
}

#[component]
fn RowButtons(plan: Plan, row: Memo<Standing>, deleted: Deleted<Vec<Sender>>) -> impl IntoView {
    let controller: Controller = expect_context();
    let id = row.read_untracked().id;
    let set_deleted = move |senders: &[Sender], is_deleted| {
        controller.update(|session| {
            let store = session.store_mut();
            store.change_friends(&plan, |table| table.set_deleted(senders, is_deleted));
        });
    };
    let on_delete = move || {
        let senders = row.get().senders;
        deleted.add(id, Some(senders.clone()));
        set_deleted(&senders, true);
    };
    let on_undo = move || set_deleted(&deleted.take(id).unwrap_or_default(), false);
    let race = move || {
        if let Some(run) = row.get().run(plan) {
            controller.try_to_go(|session| Ok(session.go(&Destination::Race(run?))?));
        }
    };
    view! {
        <Deletable is_deleted=move || deleted.has(id) on_delete on_undo>
            <Button
                action="race"
                class="button primary"
                label=Text::RaceThisRun
                icon="#icon-flag"
                on_press=race
                attr:disabled=move || !row.read().has_ghost()
            />
        </Deletable>
    }
}
