//! The dailies, a month at a time. Choosing a day shows its medals, its best, its friends, and the way to play it.

use std::iter::successors;

use leptos::prelude::*;
use time::{Date, Weekday};

use super::friends::FriendList;
use super::game_row::GameRow;
use crate::link::Plan;
use crate::path::Targets;
use crate::play::{Destination, ListedGame};
use crate::text::{DatePart, Message, Text};
use crate::ui::parts::Button;
use crate::ui::path::{MedalDisc, TargetList};
use crate::ui::reactive::Anew;
use crate::ui::state::{Controller, use_session};
use crate::ui::words::{say, text};

#[component]
pub fn Calendar() -> impl IntoView {
    let controller: Controller = expect_context();
    let today = controller.read(|session| session.host().today());
    let chosen = RwSignal::new(today);
    let first_day = Memo::new(move |_| chosen.get().replace_day(1).unwrap_or(today));
    let month = move || {
        let first = first_day.get();
        successors(Some(first), |day| day.next_day().filter(|next| next.day() > 1))
    };
    let turn_to = move |day: Option<Date>| chosen.update(|chosen| *chosen = day.unwrap_or(*chosen));
    let earlier = move || turn_to(first_day.get().previous_day().filter(|day| day.year() > 0));
    let later =
        move || turn_to(month().last().and_then(Date::next_day).filter(|&day| day <= today));

    let row = use_session(move |session| {
        let record = session.store().profile().records.daily(chosen.get());
        record.filter(|record| record.best > 0).map(|record| ListedGame::best(session, record))
    });
    let best = use_session(move |session| {
        session.store().profile().records.daily(chosen.get()).map_or(0, |record| record.best)
    });
    // Any week will do, from its Monday.
    let monday = Date::from_iso_week_date(2024, 1, Weekday::Monday).ok();
    let week = successors(monday, |day| day.next_day()).take(7);
    let weekdays = week.map(|day| say(Message::Date(day, DatePart::Weekday)));
    view! {
        <section id="dailies">
            <h2>{say(Text::Dailies)}</h2>
            <div class="month">
                <Button action="earlier" label=Text::Earlier icon="#icon-arrow" on_press=earlier />
                <b aria-live="polite" {..text(move || Message::Date(first_day.get(), DatePart::Month))}></b>
                <Button action="later" label=Text::Later icon="#icon-arrow" on_press=later />
            </div>
            <div class="calendar">
                {weekdays.map(|name| view! { <small aria-hidden="true">{name}</small> }).collect_view()}
                {move || month().map(|date| view! { <Day date today chosen /> }).collect_view()}
            </div>
            <h3 {..text(move || Plan::Daily(chosen.get()).describe())}></h3>
            {move || view! { <TargetList date=chosen.get() best=best.get() /> }}
            <ul class="games">{move || row.get().map(|game| view! { <GameRow game /> })}</ul>
            <Anew key=Memo::new(move |_| Some(chosen.get().to_julian_day() as u64))>
                <FriendList plan=Plan::Daily(chosen.get_untracked()) />
            </Anew>
            <Button
                action="past-daily"
                class="button stacked"
                label=Text::PlayThatDay
                detail=Signal::derive(move || Message::Date(chosen.get(), DatePart::Day))
                on_press=move || controller.go(Destination::Linked(Plan::Daily(chosen.get())))
            />
        </section>
    }
}

#[component]
fn Day(date: Date, today: Date, chosen: RwSignal<Date>) -> impl IntoView {
    let record = use_session(move |session| {
        session.store().profile().records.daily(date).map(|record| (record.best, record.on_the_day))
    });
    let best = move || record.get().filter(|&(best, _)| best > 0).map(|(best, _)| best.to_string());
    let medal = move || Targets::of(date).medal_for(record.get()?.0);
    let class = move || match record.get() {
        Some((_, true)) => "day in-streak",
        Some(_) => "day played",
        None => "day",
    };
    view! {
        <button
            type="button"
            class=class
            data-date=date.to_string()
            disabled={date > today}
            aria-pressed=move || (chosen.get() == date).to_string()
            style=("--weekday", date.weekday().number_from_monday().to_string())
            on:click=move |_| chosen.set(date)
        >
            <small>{date.day()}</small>
            <b {..text(move || best().unwrap_or_default())}></b>
            {move || medal().map(|medal| view! { <MedalDisc medal is_won=true /> })}
        </button>
    }
}
