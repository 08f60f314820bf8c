//! The page of bests and recent games.

use leptos::prelude::*;

use super::your_data::YourData;
use crate::link::Plan;
use crate::play::Destination;
use crate::profile::{ProfileStore, Record, Replay};
use crate::text::Text;
use crate::ui::button::Button;
use crate::ui::controller::Controller;
use crate::ui::hooks::{say, use_language, use_session};

/// A list can hold thousands, so it starts with a few and grows on request.
const FIRST_ROWS: usize = 20;
const MORE_ROWS: usize = 100;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Row {
    setup: String,
    score: u32,
    /// Games played, or steps made.
    count: u32,
    /// The id and the code of its replay, if that is kept.
    replay: Option<(u64, String)>,
}

type Rows<'a> = Box<dyn Iterator<Item = Row> + 'a>;

impl Row {
    fn of_record(record: &Record, store: &ProfileStore) -> Self {
        let replay = store.replay_list().best_of(record).map(|best| (best.id, best.code.clone()));
        Self { setup: record.setup.clone(), score: record.best, count: record.games, replay }
    }

    fn of_replay(Replay { id, setup, score, steps, code, .. }: &Replay) -> Self {
        Self {
            setup: setup.clone(),
            score: *score,
            count: *steps,
            replay: Some((*id, code.clone())),
        }
    }
}

fn bests(store: &ProfileStore) -> Rows<'_> {
    Box::new(store.profile().records.setups().rev().map(|record| Row::of_record(record, store)))
}

fn dailies(store: &ProfileStore) -> Rows<'_> {
    Box::new(store.profile().records.dailies().rev().map(|record| Row::of_record(record, store)))
}

fn recent_games(store: &ProfileStore) -> Rows<'_> {
    Box::new(store.replay_list().recent().map(Row::of_replay))
}

#[component]
pub fn RecordsPage() -> impl IntoView {
    let has_no_games = use_session(|session| session.store().profile().records.is_empty());
    view! {
        <div class="page">
            <Show when=move || has_no_games.get()>
                <p class="hint">{say(Text::NoGamesYet)}</p>
            </Show>
            <GameList id="bests" heading=Text::Bests counts=Text::GamesPlayed all=bests />
            <GameList id="dailies" heading=Text::Dailies counts=Text::GamesPlayed all=dailies />
            <GameList id="recent" heading=Text::RecentGames counts=Text::Steps all=recent_games />
            <YourData />
        </div>
    }
}

#[component]
fn GameList(
    id: &'static str,
    heading: Text,
    counts: Text,
    all: fn(&ProfileStore) -> Rows<'_>,
) -> impl IntoView {
    let (shown, set_shown) = signal(FIRST_ROWS);
    // One more than is shown, to know whether there are more.
    let rows: Memo<Vec<Row>> =
        use_session(move |session| all(session.store()).take(shown.get() + 1).collect());
    let (language, watch_label, race_label) =
        (use_language(), say(Text::Watch), say(Text::RaceThisRun));
    let shown_rows = move || rows.get().into_iter().take(shown.get());
    let has_more = move || rows.read().len() > shown.get();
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
        <section hidden=move || rows.read().is_empty()>
            <h2>{say(heading)}</h2>
            <ul id=id class="games">
                <For each=shown_rows key=Row::clone children=row_view />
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
