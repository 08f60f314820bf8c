//! The page of bests and recent games.

use crate::link::Plan;
use crate::play::{Destination, Session};
use crate::profile::{Record, Replay};
use crate::text::Text;
use leptos::prelude::*;

use super::your_data::YourData;
use crate::ui::built::{Built, IntoBuilt};
use crate::ui::button::{Button, line};
use crate::ui::controller::Controller;
use crate::ui::live::dynamic;
use crate::ui::words::{language, say};

#[component]
pub fn RecordsPage() -> Built {
    let controller: Controller = expect_context();
    // Another tab may have played since this one last looked.
    controller.update(|session| session.store_mut().refresh());
    let changed = Trigger::new();
    let lists = move || {
        changed.track();
        let (bests, recent) = (controller.read(bests), controller.read(recent_games));
        Some(vec![list("bests", Text::Bests, bests), list("recent", Text::RecentGames, recent)])
    };
    view! {
        <div class="page">
            {dynamic(lists)}
            <YourData changed />
        </div>
    }
    .built()
}

fn bests(session: &Session) -> Vec<Built> {
    let best = |record: &Record| {
        let detail = language().fill(Text::GamesPlayed, &[&record.games]);
        row(&record.setup, record.best, detail, session.store().replay_list().best_of(record))
    };
    session.store().profile().records.iter().rev().map(best).collect()
}

fn recent_games(session: &Session) -> Vec<Built> {
    let game = |replay: &Replay| {
        let detail = language().fill(Text::Steps, &[&replay.steps]);
        row(&replay.setup, replay.score, detail, Some(replay))
    };
    session.store().replay_list().recent().map(game).collect()
}

fn list(id: &'static str, heading: Text, rows: Vec<Built>) -> Built {
    let hint = rows.is_empty().then(|| line("hint", say(Text::NoGamesYet)));
    view! {
        <h2>{say(heading)}</h2>
        {hint}
        <ul id=id class="games">{rows}</ul>
    }
    .built()
}

fn row(setup: &str, score: u32, detail: String, replay: Option<&Replay>) -> Built {
    let controller: Controller = expect_context();
    let plan = Plan::from_stored(setup).unwrap_or_default();
    let buttons = replay.map(|replay| {
        let code = RwSignal::new(replay.code.clone());
        let watch = move || {
            controller.go(&|session| Ok(session.go(&Destination::Watch(code.read().parse()?))?))
        };
        let race = move || {
            controller.go(&|session| {
                Ok(session.go(&Destination::Race(code.read().parse()?, plan.daily))?)
            });
        };
        view! {
            <Button action="watch" label=Text::Watch icon="#icon-play" on_press=watch />
            <Button action="race" label=Text::RaceThisRun icon="#icon-flag" on_press=race />
        }
        .built()
    });
    view! {
        <li>
            <b>{score.to_string()}</b>
            <p>{plan.describe(language())} <small>{detail}</small></p>
            {buttons}
        </li>
    }
    .built()
}
