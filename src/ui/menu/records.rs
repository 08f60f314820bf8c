//! The page of bests, dailies and recent games.

use leptos::prelude::*;

use super::calendar::Calendar;
use super::chart::Chart;
use super::game_row::{GameRow, Row};
use super::matches::MatchRecords;
use super::your_data::YourData;
use crate::play::Session;
use crate::profile::Record;
use crate::text::Text;
use crate::ui::button::Button;
use crate::ui::hooks::{say, use_session};

/// A list can hold thousands, so it starts with a few and grows on request.
const FIRST_ROWS: usize = 20;
const MORE_ROWS: usize = 100;

type Rows<'a> = Box<dyn Iterator<Item = Row> + 'a>;

fn bests(session: &Session) -> Rows<'_> {
    let records = session.store().profile().records.setups().rev();
    // Those of stages and puzzles are on their own pages.
    let is_listed = |record: &&Record| record.best > 0 && record.stars == 0;
    Box::new(records.filter(is_listed).map(|record| Row::of_record(record, session)))
}

fn recent_games(session: &Session) -> Rows<'_> {
    Box::new(session.store().replay_list().recent().map(|replay| Row::of_replay(replay, session)))
}

#[component]
pub fn RecordsPage() -> impl IntoView {
    let has_no_games = use_session(|session| session.store().profile().records.is_empty());
    view! {
        <div class="page">
            <Show when=move || has_no_games.get()>
                <p class="hint">{say(Text::NoGamesYet)}</p>
            </Show>
            <Chart />
            <GameList id="bests" heading=Text::Bests all=bests />
            <MatchRecords />
            <Calendar />
            <GameList id="recent" heading=Text::RecentGames all=recent_games />
            <YourData />
        </div>
    }
}

#[component]
fn GameList(id: &'static str, heading: Text, all: fn(&Session) -> Rows<'_>) -> impl IntoView {
    let (shown, set_shown) = signal(FIRST_ROWS);
    // One more than is shown, to know whether there are more.
    let rows: Memo<Vec<Row>> =
        use_session(move |session| all(session).take(shown.get() + 1).collect());
    let shown_rows = move || rows.get().into_iter().take(shown.get());
    let has_more = move || rows.read().len() > shown.get();
    view! {
        <section hidden=move || rows.read().is_empty()>
            <h2>{say(heading)}</h2>
            <ul id=id class="games">
                <For each=shown_rows key=Row::clone let(row)>
                    <GameRow row />
                </For>
            </ul>
            <Show when=has_more>
                <Button
                    action="more"
                    label=say(Text::ShowMore)
                    on_press=move || *set_shown.write() += MORE_ROWS
                />
            </Show>
        </section>
    }
}
