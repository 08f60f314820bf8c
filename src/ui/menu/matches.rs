//! Wins and losses against each skill.

use leptos::prelude::*;

use crate::engine::versus::Skill;
use crate::profile::Matches;
use crate::text::Text;
use crate::ui::state::{say, use_language, use_session};

#[component]
pub fn MatchRecords() -> impl IntoView {
    let language = use_language().get_untracked();
    let all = use_session(|session| {
        let against =
            |&skill: &Skill| (skill, session.store().profile().records.matches_against(skill));
        Skill::ALL.iter().map(against).collect::<Vec<_>>()
    });
    let tile = move |(skill, Matches { won, lost }): (Skill, Matches)| {
        view! {
            <li data-skill=skill.name()>
                <b>{language.say(skill.label())}</b>
                <small>{language.fill(Text::WonAndLost, &[&won, &lost])}</small>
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
