//! A prize, how it is earned and how near that is. A press leads to where it can be earned.

use leptos::either::Either;
use leptos::prelude::*;

use crate::link::Link;
use crate::path::{Goal, Prize};
use crate::text::{Joint, Message, Text};
use crate::ui::menu::career::use_career;
use crate::ui::path::PrizeArt;
use crate::ui::state::Controller;
use crate::ui::words::say;

#[component]
pub fn PrizeRow(prize: Prize) -> impl IntoView {
    let controller: Controller = expect_context();
    let career = &use_career().read_untracked();
    let percent = prize.percent(career);
    let (detail, link): (Message, _) = match prize {
        Prize::Medal(mode, _) => {
            let goal = career.mode(mode.id).map(Goal::in_mode);
            let standard = career.mode(mode.id).and_then(|result| result.next_medal());
            let task = standard.map(|(_, standard)| standard.task());
            (Joint::DOT.join([task.into(), mode.full_name()]), goal.map(|it| Link::Game(it.plan())))
        }
        Prize::Feat(feat) => {
            let (headway, today) = (feat.headway(career), controller.read(|it| it.host().today()));
            let count = (headway.need > 1).then(|| headway.describe());
            let detail = if headway.is_done() { Text::Done.into() } else { count.into() };
            (detail, Some(feat.link(career, today)))
        }
        Prize::Wearable(it) => (Joint::DOT.join([it.line(), it.headway(career).describe()]), None),
    };
    let contents = view! {
        <PrizeArt prize is_won=percent == 100 />
        <b>{say(prize.name())}</b>
        <small>{say(detail)}</small>
        <span class="meter" hidden=percent.is_multiple_of(100) style=("--percent", percent.to_string())></span>
    };
    match link {
        Some(link) => Either::Left(view! {
            <button type="button" class="prize-row" on:click=move |_| controller.pick(link.clone())>
                {contents}
            </button>
        }),
        None => Either::Right(view! { <div class="prize-row">{contents}</div> }),
    }
}
