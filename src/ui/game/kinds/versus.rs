//! What only a match shows: whose snake is whose, the count, a boss's entrance, and the choice of skill.

use leptos::prelude::*;

use super::skill::SkillChoice;
use crate::browser::language::in_capitals;
use crate::browser::page;
use crate::engine::Cell;
use crate::play::{KindSummary, Scoring, State, is_tag_below};
use crate::rival::Boss;
use crate::text::Message;
use crate::ui::sprite::BossFace;
use crate::ui::state::{Inputs, Slot, use_preferences, use_session, use_summary};
use crate::ui::words::{say, text};

pub fn view(slot: Slot, kind: KindSummary) -> Option<AnyView> {
    let KindSummary::Versus { count } = kind else { return None };
    match slot {
        Slot::OverBoard => Some(view! { <Introductions count /> }.into_any()),
        Slot::Card => Some(view! { <SkillChoice /> }.into_any()),
        _ => None,
    }
}

/// Before the snakes move, each person's and a boss's has a tag, and then the count runs.
#[component]
fn Introductions(count: Option<u8>) -> impl IntoView {
    let heads = use_session(move |session| {
        let (play, game) = (session.play(), session.play().game());
        let is_waiting = count.is_some() || matches!(play.state(), State::Ready | State::Paused);
        let is_named =
            |seat| seat < play.people() || count.is_none() && play.plan().boss().is_some();
        let tagged = game.scene().living().filter(|&(seat, _)| is_waiting && is_named(seat));
        tagged.map(|(seat, snake)| (seat, snake.head().cell)).collect::<Vec<_>>()
    });
    let entering = use_session(move |session| {
        session
            .play()
            .plan()
            .boss()
            .filter(|_| count.is_some() && session.play().game().steps() == 0)
    });
    view! {
        <div class="introductions" aria-hidden="true">
            {move || heads.get().into_iter().map(|(seat, head)| view! { <NameTag seat head /> }).collect_view()}
            {move || entering.get().map(|boss| view! { <Entrance boss /> })}
            <For each=move || count key=|count| *count let(count)>
                <p id="count">{count}</p>
            </For>
        </div>
    }
}

/// It takes no longer than the first count.
#[component]
fn Entrance(boss: Boss) -> impl IntoView {
    view! {
        <div id="entrance">
            <BossFace boss />
            <p><b>{say(boss.name())}</b>{say(boss.taunt())}</p>
        </div>
    }
}

#[component]
fn NameTag(seat: usize, head: Cell) -> impl IntoView {
    let summary = use_summary();
    let (caps, preferences) =
        (expect_context::<Inputs>().key_caps.follow(|&it| it), use_preferences());
    let name = move || match summary.read().scoring {
        Scoring::Rounds(rounds) if rounds.lineup.humans == 1 || page::is_touched() => {
            Message::from(rounds.names[seat])
        }
        _ => in_capitals(&caps.get().steering(&preferences.read().keys, seat.min(1))).into(),
    };
    let is_below = use_session(move |session| {
        let game = session.play().game();
        is_tag_below(head, &game.foods().collect::<Vec<_>>(), game.setup().rows())
    });
    view! {
        <p
            class="name-tag"
            class:below=is_below
            data-snake=seat
            style=("--x", head.x.to_string())
            style=("--y", head.y.to_string())
            {..text(name)}
        ></p>
    }
}
