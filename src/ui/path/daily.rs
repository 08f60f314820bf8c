//! A daily's medals, and the one that comes next.

use leptos::prelude::*;
use time::Date;

use super::art::MedalDisc;
use crate::path::{Medal, Targets};
use crate::play::{daily_at_stake, next_daily};
use crate::text::Text;
use crate::ui::state::use_session;
use crate::ui::words::say;

#[component]
pub fn DailyMedals() -> impl IntoView {
    let daily = use_session(|session| daily_at_stake(session).map(|it| (it.date, it.best)));
    move || daily.get().map(|(date, best)| view! { <TargetList date best /> })
}

#[component]
pub fn TargetList(date: Date, best: u32) -> impl IntoView {
    let item = |(medal, target): (Medal, u32)| {
        let is_won = best >= target;
        view! {
            <li>
                <MedalDisc medal is_won />
                {(!is_won).then(|| view! { <span class="unseen">{say(medal.call())}</span> })}
                <b>{target}</b>
            </li>
        }
    };
    view! {
        <ul class="targets" aria-label=say(Text::Medals)>
            {Targets::of(date).iter().map(item).collect_view()}
        </ul>
    }
}

#[component]
pub fn NextDaily() -> impl IntoView {
    let line = use_session(next_daily);
    move || line.get().map(|line| view! { <p class="next-daily">{say(line)}</p> })
}
