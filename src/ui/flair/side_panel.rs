//! What a large screen shows beside the board: the mode, the splits and the keys.

use leptos::prelude::*;

use crate::browser::language::in_capitals;
use crate::play::input::KeyCaps;
use crate::play::{KindSummary, Summary};
use crate::profile::KeyMap;
use crate::text::{Message, Text};
use crate::ui::game::SplitList;
use crate::ui::state::{Inputs, use_preferences, use_summary};
use crate::ui::words::{say, text};

#[component]
pub fn SidePanel() -> impl IntoView {
    let summary = use_summary();
    let (Inputs { key_caps, .. }, preferences) = (expect_context(), use_preferences());
    let keys =
        key_caps.follow(move |&caps| keys_of(&summary.read(), caps, &preferences.read().keys));
    let row =
        |(action, name): (Text, Message)| view! { <li>{say(action)} <kbd>{say(name)}</kbd></li> };
    view! {
        <div class="side-panel">
            <h2 {..text(move || summary.read().name())}></h2>
            <SplitList attr:id="splits" />
            <ul class="key-list">
                {move || keys.get().into_iter().map(row).collect_view()}
            </ul>
        </div>
    }
}

fn keys_of(summary: &Summary, caps: KeyCaps, map: &KeyMap) -> Vec<(Text, Message)> {
    let steering = |person| in_capitals(&caps.steering(map, person)).into();
    let press_for = |letter| Message::from(caps.press_for(map, letter));
    let mut keys = match summary.kind {
        KindSummary::Versus { .. } if summary.setup.lineup().humans > 1 => {
            vec![(Text::BlueSnake, steering(0)), (Text::OrangeSnake, steering(1))]
        }
        // Whoever has chosen keys is shown those, and anybody else the arrows.
        _ => vec![(Text::Steer, steering(usize::from(map.is_usual_for(0))))],
    };
    if summary.kind == KindSummary::Arena {
        keys.extend([(Text::Boost, Text::SpaceKey.into()), (Text::StartOrPause, press_for('p'))]);
    } else {
        keys.push((Text::StartOrPause, Text::SpaceKey.into()));
    }
    keys.push((Text::Restart, press_for('r')));
    if let KindSummary::Steps(steps) = summary.kind {
        // Z alone steers on AZERTY, and this is right from the first press.
        keys.push((Text::Undo, Text::UndoKey.into()));
        keys.extend(steps.gives_hints.then(|| (Text::Hint, press_for('h'))));
    }
    keys.extend(summary.is_guided.then(|| (Text::Describe, press_for('i'))));
    keys
}
