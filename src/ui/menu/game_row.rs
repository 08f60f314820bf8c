//! A best or a recent game, as a row of a list.

use leptos::prelude::*;
use time::Date;

use crate::link::Plan;
use crate::play::{Destination, Session};
use crate::profile::{Record, Replay};
use crate::replay::Recording;
use crate::text::{Language, Text};
use crate::ui::button::Button;
use crate::ui::controller::Controller;
use crate::ui::hooks::{say, use_language};

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Row {
    setup: String,
    score: u32,
    /// What a best took.
    time_ms: Option<u64>,
    games: u32,
    /// The id, the date and the code of its replay, if that is kept.
    replay: Option<(u64, Date, String)>,
}

impl Row {
    pub fn of_record(record: &Record, session: &Session) -> Self {
        let best = session.store().replay_list().best_of(record);
        Self {
            setup: record.setup.clone(),
            score: record.best,
            time_ms: record.best_ms,
            games: record.games,
            replay: best.and_then(|best| Self::of_replay(best, session).replay),
        }
    }

    pub fn of_replay(
        Replay { id, order, setup, score, code, .. }: &Replay,
        session: &Session,
    ) -> Self {
        let replay = Some((*id, session.host().date_at(*order), code.clone()));
        Self { setup: setup.clone(), score: *score, replay, ..Self::default() }
    }

    /// A map's record does not hold its name, but its replay does.
    fn plan(&self) -> Plan {
        let plan = Plan::from_stored(&self.setup).unwrap_or_default();
        let replay = self.replay.as_ref().filter(|_| plan.params.map.is_some());
        let recording = replay.and_then(|(.., code)| code.parse::<Recording>().ok());
        recording.map_or(plan, |recording| Plan { params: *recording.setup().params(), ..plan })
    }

    /// A counter that stands at zero is left out.
    fn note(&self, language: Language) -> String {
        let date = self.replay.as_ref().map(|&(_, date, _)| language.day(date));
        let games = (self.games > 0).then(|| language.fill(Text::GamesPlayed, &[&self.games]));
        date.into_iter().chain(games).collect::<Vec<_>>().join("\n")
    }
}

#[component]
pub fn GameRow(row: Row) -> impl IntoView {
    let language = use_language().get_untracked();
    let plan = row.plan();
    let figure = |ms| plan.params.speed.figure(ms);
    let time = row.time_ms.filter(|_| plan.params.goal.is_some());
    let note = row.note(language);
    view! {
        <li>
            <b>{time.map_or_else(|| row.score.to_string(), figure)}</b>
            <p>{plan.describe(language)} <small>{note}</small></p>
            {row.replay.map(|(.., code)| view! { <ReplayButtons code plan /> })}
        </li>
    }
}

#[component]
fn ReplayButtons(code: String, plan: Plan) -> impl IntoView {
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
        <Button action="watch" label=say(Text::Watch) icon="#icon-play" on_press=watch />
        <Show when=move || !plan.params.lineup.is_versus()>
            <Button action="race" label=say(Text::RaceThisRun) icon="#icon-flag" on_press=race />
        </Show>
    }
}
