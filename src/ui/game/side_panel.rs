//! What a large screen shows beside the board: the mode, the splits and the keys.

use leptos::prelude::*;

use super::splits::SplitList;
use crate::browser::language::in_capitals;
use crate::play::input::KeyCaps;
use crate::play::{KindSummary, Summary};
use crate::text::Text;
use crate::ui::state::{Inputs, use_summary};
use crate::ui::words::{say, text};

const ARROWS: &str = "← ↑ ↓ →";

#[component]
pub fn SidePanel() -> impl IntoView {
    let summary = use_summary();
    let splits = Memo::new(move |_| summary.read().scoring.splits());
    let keys =
        expect_context::<Inputs>().key_caps.follow(move |&caps| keys_of(&summary.read(), caps));
    let row = |(action, name): (Text, String)| view! { <li>{say(action)} <kbd>{name}</kbd></li> };
    view! {
        <div class="side-panel">
            <h2 {..text(move || summary.read().name())}></h2>
            <SplitList splits attr:id="splits" />
            <ul class="key-list">
                {move || keys.get().into_iter().map(row).collect_view()}
            </ul>
        </div>
    }
}

fn keys_of(summary: &Summary, caps: KeyCaps) -> Vec<(Text, String)> {
    let mut keys = match summary.kind {
        KindSummary::Versus { .. } if summary.setup.lineup().humans > 1 => {
            vec![
                (Text::BlueSnake, in_capitals(&caps.steering())),
                (Text::OrangeSnake, ARROWS.into()),
            ]
        }
        _ => vec![(Text::Steer, ARROWS.into())],
    };
    if summary.kind == KindSummary::Arena {
        keys.extend([(Text::Boost, "Space".into()), (Text::StartOrPause, caps.name_of('p'))]);
    } else {
        keys.push((Text::StartOrPause, "Space".into()));
    }
    keys.push((Text::Restart, caps.name_of('r')));
    if let KindSummary::Steps(steps) = summary.kind {
        // Z alone steers on AZERTY, and this is right from the first press.
        keys.push((Text::Undo, "Ctrl+Z".into()));
        keys.extend(steps.gives_hints.then(|| (Text::Hint, caps.name_of('h'))));
    }
    keys.extend(summary.is_guided.then(|| (Text::Describe, caps.name_of('i'))));
    keys
}
