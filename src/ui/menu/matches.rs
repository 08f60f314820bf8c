//! Wins and losses against each skill.

use leptos::prelude::*;

use crate::engine::versus::Skill;
use crate::profile::Matches;
use crate::text::{Text, phrase};
use crate::ui::state::use_session;
use crate::ui::words::say;

#[component]
pub fn MatchRecords() -> impl IntoView {
    let all = use_session(|session| {
        let against =
            |&skill: &Skill| (skill, session.store().profile().records.matches_against(skill));
        Skill::ALL.iter().map(against).collect::<Vec<_>>()
    });
    let tile = move |(skill, Matches { won, lost }): (Skill, Matches)| {
        view! {
            <li data-skill=skill.name()>
                <b>{say(skill.label())}</b>
                <small>{say(phrase::won_and_lost(won, lost))}</small>
            </li>
        }
    };
    view! {
        <section hidden=move || all.read().iter().all(|(_, matches)| matches.is_empty())>
            <h2>{say(Text::MatchesAgainst)}</h2>
            <ul id="matches">{move || all.get().into_iter().map(tile).collect_view()}</ul>
        </section>
    }
}
