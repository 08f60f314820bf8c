//! The games that wait to be continued.

use std::cmp::Reverse;

use leptos::prelude::*;

use super::game_row::GamePortrait;
use crate::browser::now;
use crate::play::{Destination, ListedGame, Session};
use crate::profile::SavedGame;
use crate::text::Text;
use crate::ui::parts::{Button, Deletable, Deleted, PagedList};
use crate::ui::reactive::use_in_turns;
use crate::ui::state::Controller;

#[component]
pub fn UnfinishedGames() -> impl IntoView {
    let deleted = Deleted::<SavedGame>::new();
    let first = move |session: &Session, count| {
        let (gone, mut games) = (deleted.all(), session.store().unfinished());
        games.extend(&gone);
        games.sort_by_key(|game| Reverse((game.replay.order, game.id())));
        games.dedup_by_key(|game| game.id());
        games
            .into_iter()
            .take(count)
            .map(|game| (game.id(), ListedGame::waiting(session, game)))
            .collect()
    };
    let row = move |(id, game)| view! { <Row id game deleted /> }.into_any();
    view! { <PagedList id="unfinished" heading=Text::Unfinished first row /> }
}

#[component]
fn Row(id: u64, game: ListedGame, deleted: Deleted<SavedGame>) -> impl IntoView {
    let controller: Controller = expect_context();
    let on_delete = move || deleted.add(id, controller.update(|session| session.delete_game(id)));
    let on_undo = move || {
        if let Some(game) = deleted.take(id) {
            controller.update(|session| session.store_mut().undelete_game(game));
        }
    };
    view! {
        <li>
            <GamePortrait portrait=use_in_turns(game.painter(now)) />
            <Deletable is_deleted=move || deleted.has(id) on_delete on_undo>
                <Button
                    action="continue"
                    class="button primary"
                    label=Text::Continue
                    icon="#icon-play"
                    on_press=move || controller.go(Destination::Continue(id))
                />
            </Deletable>
        </li>
    }
}
