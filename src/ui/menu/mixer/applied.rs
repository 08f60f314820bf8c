//! Each way in which the form differs from Classic. It stays in view, and a press takes one away.

use leptos::prelude::*;

use crate::browser::page;
use crate::engine::{Param, Params};
use crate::link::Choice;
use crate::text::{Message, Text, phrase, plain};
use crate::ui::form::GameForm;
use crate::ui::sprite::Icon;
use crate::ui::state::use_guided;
use crate::ui::words::{say, text};

#[component]
pub fn Applied(form: GameForm) -> impl IntoView {
    let is_guided = use_guided();
    let chip = move |param: Param| {
        let classic = param.text(&Choice::first_visit().params);
        let applies = move || match param {
            Param::Skill => form.has_rivals(),
            Param::Speed => !is_guided.get(),
            _ => true,
        };
        let field = form.field(param);
        let words = Memo::new(move |_| difference(param, &field.read()).filter(|_| applies()));
        view! { <Chip words on_press=move || field.set(classic.clone()) /> }
    };
    let seed = Memo::new(move |_| {
        let seed = Some(plain(&form.seed.read())).filter(|seed| !seed.is_empty())?;
        Some(phrase::labelled(Text::Seed, seed))
    });
    view! {
        <div id="applied" class="applied" aria-live="polite">
            <p>{say(Text::PickAny)}</p>
            {Param::all().map(chip).collect_view()}
            <Chip words=seed on_press=move || form.seed.set(String::new()) />
        </div>
    }
}

/// What a field's text stands for, unless that is Classic's. An empty one takes its default.
fn difference(param: Param, typed: &str) -> Option<Message> {
    let (typed, mut params) = (plain(typed), Params::default());
    if !typed.is_empty() && param.parse_into(&mut params, &typed).is_err() {
        let is_fit = param == Param::Size && typed == "fit";
        return Some(phrase::labelled(
            param.label(),
            if is_fit { Text::Fit.into() } else { Message::from(typed) },
        ));
    }
    (param.get(&params) != param.get(&Choice::first_visit().params))
        .then(|| param.describe(&params))
}

#[component]
fn Chip(words: Memo<Option<Message>>, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    let on_click = move |_| {
        on_press.run(());
        // The chip goes.
        page::reveal("dialog [data-action=clear]");
    };
    view! {
        <Show when=move || words.read().is_some()>
            <button type="button" on:click=on_click>
                <small class="unseen">{say(Text::TakeAway)}</small>
                <span {..text(move || words.get())}></span>
                <Icon href="#icon-close" />
            </button>
        </Show>
    }
}
