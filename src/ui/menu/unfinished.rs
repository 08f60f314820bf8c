//! The games that wait to be continued.

use leptos::prelude::*;

use crate::play::{Destination, Session, Unfinished};
use crate::text::Text;
use crate::ui::button::Button;
use crate::ui::controller::Controller;
use crate::ui::hooks::{say, use_language, use_session};

#[component]
pub fn UnfinishedGames() -> impl IntoView {
    let games = use_session(Session::unfinished);
    view! {
        <Show when=move || !games.read().is_empty()>
            <section>
                <h2>{say(Text::Unfinished)}</h2>
                <ul id="unfinished" class="games">
                    <For each=move || games.get() key=|game| (game.id, game.score) let(game)>
                        <Row game />
                    </For>
                </ul>
            </section>
        </Show>
    }
}

#[component]
fn Row(game: Unfinished) -> impl IntoView {
    let controller: Controller = expect_context();
    let language = use_language();
    view! {
        <li>
            <b>{game.score}</b>
            <p>{move || game.name.describe(language.get())}</p>
            <Button
                action="continue"
                label=say(Text::Continue)
                on_press=move || controller.go(Destination::Continue(game.id))
            />
        </li>
    }
}
