//! The page of bests and recent games.

use leptos::prelude::*;

use super::your_data::YourData;
use crate::link::Plan;
use crate::play::{Destination, Session};
use crate::profile::{Record, Replay};
use crate::text::Text;
use crate::ui::button::Button;
use crate::ui::controller::Controller;
use crate::ui::hooks::{say, use_language, use_session};

#[derive(Clone, PartialEq, Eq, Hash)]
struct Row {
    setup: String,
    score: u32,
    /// Games played, or steps made.
    count: u32,
    /// The id and the code of its replay, if that is kept.
    replay: Option<(u64, String)>,
}

fn bests(session: &Session) -> Vec<Row> {
    let row = |record: &Record| Row {
        setup: record.setup.clone(),
        score: record.best,
        count: record.games,
        replay: session
            .store()
            .replay_list()
            .best_of(record)
            .map(|best| (best.id, best.code.clone())),
    };
    session.store().profile().records.iter().rev().map(row).collect()
}

fn recent_games(session: &Session) -> Vec<Row> {
    let row = |replay: &Replay| Row {
        setup: replay.setup.clone(),
        score: replay.score,
        count: replay.steps,
        replay: Some((replay.id, replay.code.clone())),
    };
    session.store().replay_list().recent().map(row).collect()
}

#[component]
pub fn RecordsPage() -> impl IntoView {
    view! {
        <div class="page">
            <GameList
                id="bests"
                heading=Text::Bests
                counts=Text::GamesPlayed
                rows=use_session(bests)
            />
            <GameList
                id="recent"
                heading=Text::RecentGames
                counts=Text::Steps
                rows=use_session(recent_games)
            />
            <YourData />
        </div>
    }
}

#[component]
fn GameList(id: &'static str, heading: Text, counts: Text, rows: Memo<Vec<Row>>) -> impl IntoView {
    // There can be thousands of rows, so they share these.
    let (language, watch_label, race_label) =
        (use_language(), say(Text::Watch), say(Text::RaceThisRun));
    let row_view = move |Row { setup, score, count, replay }| {
        let plan = Plan::from_stored(&setup).unwrap_or_default();
        view! {
            <li>
                <b>{score}</b>
                <p>
                    {move || plan.describe(language.get())}
                    <small>{move || language.get().fill(counts, &[&count])}</small>
                </p>
                {replay
                    .map(|(_, code)| view! { <ReplayButtons code plan watch_label race_label /> })}
            </li>
        }
    };
    view! {
        <h2>{say(heading)}</h2>
        <Show when=move || rows.read().is_empty()>
            <p class="hint">{say(Text::NoGamesYet)}</p>
        </Show>
        <ul id=id class="games">
            <For each=move || rows.get() key=Row::clone children=row_view />
        </ul>
    }
}

#[component]
fn ReplayButtons(
    code: String,
    plan: Plan,
    watch_label: Memo<&'static str>,
    race_label: Memo<&'static str>,
) -> impl IntoView {
    let controller: Controller = expect_context();
    let code = StoredValue::new(code);
    let recording = move || code.read_value().parse();
    let watch =
        move || controller.try_to_go(|session| Ok(session.go(&Destination::Watch(recording()?))?));
    let race = move || {
        controller
            .try_to_go(|session| Ok(session.go(&Destination::Race(recording()?, plan.daily))?));
    };
    view! {
        <Button action="watch" label=watch_label icon="#icon-play" on_press=watch />
        <Button action="race" label=race_label icon="#icon-flag" on_press=race />
    }
}
