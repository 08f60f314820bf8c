//! A small still picture of a game, made of the board's own parts.

use leptos::prelude::*;

use super::scene::{SceneState, SceneView};
use crate::engine::Game;
use crate::ui::reactive::use_in_turns;

#[component]
pub fn Picture(game: Game, #[prop(into)] fruit: Signal<&'static str>) -> impl IntoView {
    let scene = SceneState::default();
    scene.show_all(&game, true, None);
    // A page has dozens, too many to draw in one task.
    let turn = use_in_turns(|| Some(()));
    view! {
        <span
            class="picture-room"
            aria-hidden="true"
            style=("--cols", game.setup().cols().to_string())
            style=("--rows", game.setup().rows().to_string())
        >
            <div class="picture" class:versus=game.versus().is_some()>
                <Show when=move || turn.get().is_some()>
                    <SceneView scene fruit class="drawn" head_class="drawn" />
                </Show>
            </div>
        </span>
    }
}
