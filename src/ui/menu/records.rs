//! The page of bests, dailies and recent games.

use leptos::prelude::*;

use super::calendar::Calendar;
use super::chart::Chart;
use super::game_row::GameRow;
use super::matches::MatchRecords;
use super::sprint_bests::SprintBests;
use super::your_data::YourData;
use crate::play::{ListedGame, Session};
use crate::profile::Record;
use crate::text::Text;
use crate::ui::parts::PagedList;
use crate::ui::state::use_session;
use crate::ui::words::say;

fn bests(session: &Session, count: usize) -> Vec<ListedGame> {
    let records = session.store().profile().records.setups().rev();
    // Those of stages and puzzles are on their own pages.
    let is_listed = |record: &&Record| record.best > 0 && record.stars == 0;
    records.filter(is_listed).take(count).map(|record| ListedGame::best(session, record)).collect()
}

fn recent_games(session: &Session, count: usize) -> Vec<ListedGame> {
    let replays = session.store().replay_list().recent().take(count);
    replays.map(|replay| ListedGame::recent(session, replay)).collect()
}

fn row(game: ListedGame) -> AnyView {
    view! { <GameRow game /> }.into_any()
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
            <PagedList id="bests" heading=Text::Bests first=bests row />
            <SprintBests />
            <MatchRecords />
            <Calendar />
            <PagedList id="recent" heading=Text::RecentGames first=recent_games row />
            <YourData />
        </div>
    }
}
