//! The rounds that each snake of a match has won.

use leptos::prelude::*;

use crate::engine::versus::ROUNDS_TO_WIN;
use crate::play::Rounds;
use crate::text::Text;
use crate::ui::words::{say, text};

#[component]
pub fn Scoreboard(rounds: Rounds) -> impl IntoView {
    let figure = move |snake: usize| {
        let (name, wins) = (rounds.names[snake], rounds.standing.wins[snake]);
        let pip = move |round: u8| view! { <i class:won={wins > round}></i> };
        view! {
            <p class="figure" data-snake=snake>
                <span {..text(move || name)}></span>
                <b id=(snake == 0).then_some("score") class="unseen" {..text(move || wins.to_string())}></b>
                {(0..ROUNDS_TO_WIN).map(pip).collect_view()}
            </p>
        }
    };
    view! {
        <div id="rounds" class="figures" role="group" aria-label=say(Text::RoundsWon)>
            {(0..rounds.lineup.count()).map(figure).collect_view()}
        </div>
    }
}
